import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { bearer, clientFor } from '../support/client.js';
import { startTestServer } from '../support/server.js';
import { violationsOn } from './axe.js';
import { answers, KEYS, press, shows, visit } from './browser.js';
import { button, region } from './questions.js';

const [AUDITOR, SHOP] = KEYS;

const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();

/** Collects the names of the operations that the page sends from now on, except for mere reads. */
function watchQuestions(page: Page): string[] {
  const names: string[] = [];
  page.on('request', (request) => {
    const name = request.postDataJSON()?.operationName;
    if (name && !/^(History|Computation|ExportLine|PathPage|CheckKey)/.test(name)) names.push(name);
  });
  return names;
}

async function useKey(page: Page, secret: string): Promise<void> {
  await page.getByRole('dialog').getByRole('textbox').fill(secret);
  await press(page, 'Use key');
  await button(page, 'Forget key').waitFor();
}

async function changeKey(page: Page): Promise<void> {
  await press(page, 'Forget key');
  await useKey(page, SHOP.secret);
}

async function visitAsAuditor(link: string) {
  const { url } = await startTestServer({ apiKeys: KEYS });
  await clientFor(url, bearer(AUDITOR.secret)).query(
    '{ shortestPath(start: { name: "c3" }, end: { name: "d4" }) { moves } }',
  );
  const page = await visit(`${url}/${link}`, { expects401: true });
  await useKey(page, AUDITOR.secret);
  return { page, shop: clientFor(url, bearer(SHOP.secret)) };
}

describe('a change of key', () => {
  it.each([
    ['board', 'end=b2', '4 moves'],
    ['dialer', 'length=3', '46'],
    ['puzzles', 'stairs=5', 'up 5 stairs'],
  ])('leaves %s at a bare address, and asks nothing', async (view, search, answer) => {
    const { page, shop } = await visitAsAuditor(`#${view}?${search}`);
    await answers(page, answer);
    const asked = watchQuestions(page);

    await changeKey(page);
    await button(region(page, 'Answer'), 'Solve').waitFor();
    expect(new URL(page.url()).hash).toBe(`#${view}`);
    expect(asked).toEqual([]);
    expect(await shop.records('id')).toEqual([]);
  });

  it('lets neither Back, a reload nor a return to the view ask the last holder’s question', async () => {
    const { page, shop } = await visitAsAuditor('#history?record=1');
    await follow(page, 'Put on the board');
    await answers(page, 'from c3 to d4');
    await follow(page, 'History');
    const asked = watchQuestions(page);

    await changeKey(page);
    await page.goBack();
    await button(page, 'Solve').waitFor();
    await page.reload();
    await button(page, 'Solve').waitFor();
    await follow(page, 'History');
    await shows(region(page, 'Records'), 'No records match.');
    await follow(page, 'Board');
    await button(page, 'Solve').waitFor();
    expect(asked).toEqual([]);
    expect(await shop.records('id')).toEqual([]);
  });

  it('forgets each answer, and does not race again', async () => {
    const { page, shop } = await visitAsAuditor('#dialer');
    await answers(page, '1,256');
    await shows(region(page, 'Numbers'), '1 to 40 of');
    await press(page, 'Race');
    await shows(region(page, 'Race'), 'Each counted 1,256');

    await changeKey(page);
    await expect.poll(() => page.locator('main').textContent()).not.toContain('1,256');
    expect(await shop.records('id')).toEqual([]);

    await press(region(page, 'Answer'), 'Solve');
    await answers(page, '1,256');
    expect(await shop.records('kind')).toEqual([{ kind: 'DIALER_COUNT' }]);
  });
});

describe('Back', () => {
  it('shows an answer that is in memory, and otherwise offers Solve', async () => {
    const server = await startTestServer();
    const page = await visit(`${server.url}/#board?end=b2&show=count`);
    await answers(page, 'from a1 to b2');
    await page.getByRole('list', { name: 'Path' }).waitFor();
    await page.getByRole('radio', { name: 'Distances' }).click();
    await answers(page, '64 squares');
    const asked = watchQuestions(page);

    await page.goBack();
    await answers(page, 'from a1 to b2');
    await page.goForward();
    await answers(page, '64 squares');
    expect(asked).toEqual([]);

    await page.reload();
    await press(page, 'Solve');
    await answers(page, '64 squares');
    await page.goBack();
    await press(page, 'Solve');
    await page.getByRole('list', { name: 'Path' }).waitFor();
    expect(asked).toEqual(['DistanceMap', 'PathCount', 'AllShortestPaths']);
  });
});

describe('a question', () => {
  it.each([
    [
      'board?size=abc&start=zz&end=c2&traps=cut&piece=yak&stops=?&offset=3&avoid=black',
      /size "abc".*start "zz".*traps "cut".*piece "yak".*stops "\?".*offset "3".*avoid "black"/,
      'from a1 to c2',
      ['ShortestPath'],
    ],
    [
      'dialer?length=3&strategy=GUESS',
      /strategy "GUESS"/,
      'of 3 digits',
      ['DialerCount', 'DialerNumbers'],
    ],
    ['puzzles?stairs=4&setps=3', /setps "3"/, 'up 4 stairs', ['StaircaseCount']],
  ])('waits for the user if its link cannot be read: %s', async (link, unread, answer, names) => {
    const server = await startTestServer();
    const page = await visit(`${server.url}/#${link}`);
    await shows(page.getByRole('alert'), unread);
    expect(await violationsOn(page)).toEqual([]);
    expect(await server.records('id')).toEqual([]);

    const asked = watchQuestions(page);
    await page.getByRole('button', { name: 'Ask without' }).press('Enter');
    await answers(page, answer);
    expect(asked).toEqual(names);
    await expect.poll(() => page.locator('main :focus').count()).toBe(1);
  });

  it.each([
    ['answered', 'h8', '6 moves'],
    ['refused', 'z99', 'is off the 8x8 board'],
  ])('that was %s is not repeated on coming back, or back online', async (_, end, text) => {
    const server = await startTestServer();
    const page = await visit(`${server.url}/#board?end=${end}`);
    await shows(region(page, 'Answer'), text);
    const asked = watchQuestions(page);

    await follow(page, 'History');
    await shows(region(page, 'Records'), '1 of 1 record');
    await follow(page, 'Board');
    await shows(region(page, 'Answer'), text);
    for (const type of ['visibilitychange', 'focus', 'offline', 'online'])
      await page.evaluate(`dispatchEvent(new Event('${type}'))`);

    await page.getByRole('radio', { name: 'Distances' }).click();
    await answers(page, '64 squares');
    expect(asked).toEqual(['DistanceMap']);
  });

  it.each([
    ['Replay', '#history?record=1', 'Replay'],
    ['Race', '#dialer?length=100001', 'DialerCount'],
    ['Scatter', '#board?size=20', 'ShortestPath'],
  ])('is asked once by a double click or a held key on %s', async (name, link, operation) => {
    const server = await startTestServer();
    await server.query('{ dialerCount(length: 3) { count } }');
    const page = await visit(`${server.url}/${link}`);
    const target = button(page, name);
    const settled = () => page.locator('.waiting').first().waitFor({ state: 'detached' });
    /** Begins a gesture and waits for its answer, which a nearby server gives before it ends. */
    const answered = async (begin: Promise<void>) => {
      await Promise.all([
        page.waitForResponse((it) => it.request().postDataJSON()?.operationName === operation),
        begin,
      ]);
      await settled();
    };
    await target.waitFor();
    await settled();
    const asked = watchQuestions(page);

    await answered(target.click());
    await target.hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await settled();
    await answered(page.keyboard.down('Enter'));
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');

    await follow(page, 'Puzzles');
    await answers(page, '89');
    expect(asked).toEqual([operation, operation, 'StaircaseCount']);
  });
});
