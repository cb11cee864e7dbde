import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { startSharedServer, startTestServer } from '../support/server.js';
import { violationsOn } from './axe.js';
import {
  answers,
  clipboard,
  enter,
  numericFields,
  press,
  reloadAndSolve,
  shows,
  visit,
} from './browser.js';
import { cutOff, hold, visitByPhone } from './network.js';
import { button, expectReopened, region, tapWithoutBlur, type } from './questions.js';

const shared = await startSharedServer();

const stair = (page: Page, number: number) =>
  page.getByRole('button', {
    name: new RegExp(`^Break stair ${number.toLocaleString('en')}(:|$)`),
  });

describe('the staircase', () => {
  it('keeps every edit of a quick run, and holds them all in its link', async () => {
    const page = await visitByPhone(`${shared.url}/#puzzles`);
    await answers(page, /^89\s+ways up 10 stairs by steps of 1 or 2/);
    const held = await hold(page, 'StaircaseCount');
    await type(page, 'Steps', '3 1 2');
    await tapWithoutBlur(stair(page, 4));
    for (const number of [7, 5, 7]) await stair(page, number).tap();
    await shows(region(page, 'Answer'), /^89\s+ways up 10 stairs by steps of 1 or 2\s+Solving/);
    await held.release();

    const answer = /^28\s+ways up 10 stairs by steps of 1, 2 or 3, avoiding stairs 4 and 5/;
    await answers(page, answer);
    await reloadAndSolve(page);
    await answers(page, answer);
    await expect
      .poll(() => page.locator('.stair b').allInnerTexts())
      .toEqual('1,1,2,4,,,4,4,8,16,28'.split(','));

    await enter(page, 'Steps', '1,000');
    await shows(page.getByRole('alert'), 'a space after each comma');

    await type(page, 'Modulus', '5');
    await tapWithoutBlur(button(page, 'Copy link'));
    await expect.poll(() => clipboard(page)).toContain('broken=4,5&modulus=5');
    await answers(page, /^3\s+ways.*modulo 5/);
  });

  it('breaks stairs by mouse and keyboard, and asks nothing to move the drawing', async () => {
    const server = await startTestServer();
    const page = await visit(`${server.url}/#puzzles?stairs=22`);
    await answers(page, '28,657');
    await stair(page, 20).click();
    await answers(page, 'avoiding stair 20');
    const arcs = () => page.locator('.climb path').getAttribute('d');
    const before = await arcs();
    await press(page, 'Another climb');
    await expect.poll(arcs).not.toBe(before);

    await stair(page, 20).press('ArrowRight');
    await page.keyboard.press('Space');
    await answers(page, /^0\s+ways.*avoiding stairs 20 and 21/);
    await shows(region(page, 'Staircase'), /Stairs 1 to 21[^]+The highest gets to stair 19/);
    expect(await server.records('id')).toHaveLength(3);
    await button(page, 'Another climb').press('Enter');
    await shows(page.locator('.toast'), 'There is no other climb.');
    expect(await violationsOn(page)).toEqual([]);

    await type(page, 'Steps', '11');
    await press(page, 'Copy count');
    await expect.poll(() => clipboard(page)).toBe('1');
  });

  it('says nothing of climbs on a staircase that the server refuses', async () => {
    const page = await visit(`${shared.url}/#puzzles?stairs=-1`);
    await shows(page.getByRole('alert'), 'stairs must be at least 0');
    await shows(region(page, 'Staircase'), /that one step can come from\.\s*$/);
  });

  it('draws a million stairs a flight at a time', async () => {
    const page = await visitByPhone(`${shared.url}/#puzzles?stairs=1000000&modulus=1000`);
    await answers(page, /^501\s/);
    await button(page, 'Top').tap();
    await shows(region(page, 'Staircase'), 'Stairs 999,990 to 1,000,000');
    await enter(page, 'Go to stair', '500,000');
    await stair(page, 500_000).tap();
    await shows(page.getByRole('alert'), /^stairs may be at most 100,000 with traps/);
    await expect
      .poll(() => button(page, 'Another climb').getAttribute('title'))
      .toMatch('up to 1,000 stairs');
    expect(await numericFields(page)).toEqual(['Stairs', 'Modulus', 'Go to stair']);
    expect(await violationsOn(page)).toEqual([]);
    await button(page, 'Mend all').tap();
    await answers(page, /^501\s/);
  });

  it('reopens a record as the very same question', async () => {
    await expectReopened('Show the staircase', {
      'staircaseCount(stairs: 9, steps: [3, 2], traps: [4], modulus: 7)': 'stair 4, modulo 7',
    });
  });
});

describe('a word in elements', () => {
  it('shows tiles, pages, and recovers from a failure', async () => {
    const page = await visitByPhone(`${shared.url}/#puzzles`);
    await page.getByRole('radio', { name: 'Elements' }).tap();
    await answers(page, /^4 spellings\s+of “Bishops”/);
    const reconnect = await cutOff(page, 'ElementSpellings');
    await button(page, 'Last').tap();
    await shows(page.getByRole('alert'), 'cannot be reached');
    await reconnect();
    await button(page, 'Try again').tap();
    await shows(region(page, 'Spellings'), /83\s+Bi\s+Bismuth[^]+67\s+Ho\s+Holmium[^]+4 of 4/);

    const held = await hold(page, 'ElementSpellings');
    await enter(page, 'Word', 'Bacon');
    await shows(region(page, 'Spellings'), /4 spellings\s+of “Bishops”.*\s+Solving/);
    await expect.poll(() => button(page, 'Next').isDisabled()).toBe(true);
    await held.release();
    await shows(region(page, 'Spellings'), '1 to 3 of 3');
    expect(await violationsOn(page)).toEqual([]);
  });

  it('shows where a word with no spelling gets stuck', async () => {
    const page = await visitByPhone(`${shared.url}/#puzzles?puzzle=elements&text=K-n%C3%AFght`);
    await shows(region(page, 'Spellings'), 'letter 4: no element has the symbol G or Gh');
    await expect.poll(() => page.locator('.stuck mark').innerText()).toBe('g');
    expect(await violationsOn(page)).toEqual([]);
    await button(page, 'Spell the part before it').tap();
    await answers(page, /^2 spellings\s+of “kni”/);
  });

  it('reopens a record as the very same question', async () => {
    await expectReopened('Show the spellings', {
      'elementSpellings(text: "Practice", offset: 1)': '2 of 2',
    });
  });

  it('reads past a question mark in a link', async () => {
    const page = await visit(`${shared.url}/#puzzles?puzzle=elements&text=?!`);
    await shows(page.getByRole('alert'), /^text "\?!" has no letters/);
  });
});
