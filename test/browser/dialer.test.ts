import { describe, expect, it } from 'vitest';
import { startSharedServer, startTestServer } from '../support/server.js';
import { violationsOn } from './axe.js';
import { answers, clipboard, enter, numericFields, press, shows, visit } from './browser.js';
import { cutOff, hold, visitByPhone } from './network.js';
import { button, expectReopened, region, tapWithoutBlur, type } from './questions.js';

const shared = await startSharedServer();

describe('the dialer', () => {
  it('counts, pages, and starts from a key', async () => {
    const server = await startTestServer();
    const page = await visit(`${server.url}/#dialer`);
    const numbers = page.getByRole('region', { name: 'Numbers' });
    await answers(page, '1,256');
    await shows(numbers, '1 to 40 of 1,256');
    await press(page, 'Last');
    await shows(numbers, /9494949\s+1,241 to 1,256/);
    expect(await server.records('id')).toHaveLength(3);

    await enter(page, 'Length', '2');
    await answers(page, /^20\s/);
    await press(page, '6');
    await shows(numbers, /60\s+61\s+67\s+1 to 3 of 3/);

    await button(page, 'Next').press('Enter');
    await shows(page.locator('.toast'), 'There is no later page.');
    await press(page, 'Race');
    await shows(page.locator('.race'), 'Each counted 3');
    await region(page, 'Race').getByText('GraphQL').click();
    await button(page, '61').hover();
    expect(await violationsOn(page)).toEqual([]);
  });

  it('shortens a long count, and copies it whole', async () => {
    const server = await startTestServer();
    const { count } = await server.ask('{ dialerCount(length: 5000) { count } }');
    const page = await visit(`${server.url}/#dialer?length=5000`);
    await answers(page, `${count.slice(0, 10)}…${count.slice(-10)}`);
    await press(page, 'Copy count');

    await expect.poll(() => clipboard(page)).toBe(count);
  });

  it('acts on the answer to what was just typed, unless the user has moved on', async () => {
    const page = await visit(`${shared.url}/#dialer`);
    await answers(page, '1,256');
    const typeAndPress = async (length: string, name: string) => {
      await type(page, 'Length', length);
      await press(page, name);
    };
    await typeAndPress('9', 'Copy count');
    await expect.poll(() => clipboard(page)).toBe('6576');
    await typeAndPress('8', 'Last');
    await shows(region(page, 'Numbers'), '2,841 to 2,848 of 2,848');

    const held = await hold(page, 'DialerCount');
    await typeAndPress('2', 'Copy count');
    await page.getByLabel('Modulus').focus();
    await held.release();
    await answers(page, /^20\s/);
    expect(await clipboard(page)).toBe('6576');
  });

  it('keeps a typed length when a key is tapped, and pages only what is asked', async () => {
    const page = await visitByPhone(`${shared.url}/#dialer`);
    await type(page, 'Length', '9');
    await button(page, '6').tap();
    await answers(page, /^880\s+numbers of 9 digits, starting with 6/);
    await shows(region(page, 'Numbers'), '1 to 40 of 880');

    const held = await hold(page, 'DialerNumbers');
    await type(page, 'Length', '8');
    await tapWithoutBlur(button(page, 'Last'));
    await held.arrival();
    expect(page.url()).toMatch(/#dialer\?length=8&first=6$/);
  });

  it('labels an old answer by its own question, and lets nothing act on it', async () => {
    const page = await visitByPhone(`${shared.url}/#dialer`);
    await answers(page, '1,256');
    await shows(region(page, 'Numbers'), '1 to 40 of 1,256');
    const held = await hold(page, (request) => request.method() === 'POST');
    await enter(page, 'Length', '9');
    await held.arrival(2);

    await shows(region(page, 'Answer'), /1,256\s+numbers of 7 digits\s+Solving/);
    await shows(region(page, 'Numbers'), /1,256 numbers of 7 digits[^]+Listing the numbers/);
    for (const name of ['Copy count', 'Next', 'Last'])
      expect(await button(page, name).isDisabled(), name).toBe(true);

    await held.release();
    await button(page, 'Last').tap();
    await shows(region(page, 'Numbers'), '6,561 to 6,576 of 6,576 numbers of 9 digits');
  });

  it('offers to try each failure again', async () => {
    const page = await visitByPhone(`${shared.url}/#dialer`);
    await answers(page, '1,256');
    const reconnect = await cutOff(page, (request) => request.method() === 'POST');
    await enter(page, 'Length', '2');
    // The first two failures move the button as they come, and a tap could miss it.
    await expect.poll(() => button(page, 'Try again').count()).toBe(2);
    await button(page, 'Race').tap();
    await expect.poll(() => button(page, 'Try again').count()).toBe(3);
    await reconnect();

    for (const [name, text] of [
      ['Answer', /^20\s/],
      ['Numbers', '1 to 20 of 20'],
      ['Race', 'Each counted 20'],
    ] as const) {
      await button(region(page, name), 'Try again').tap();
      await shows(region(page, name), text);
    }
    await expect.poll(() => page.getByRole('alert').count()).toBe(0);
  });

  it('keeps the focus on a paging button, and traces a number that is tapped', async () => {
    const page = await visitByPhone(`${shared.url}/#dialer`);
    await shows(region(page, 'Numbers'), '1 to 40 of');
    for (const [name, range] of [
      ['Last', '1,241 to 1,256'],
      ['Previous', '1,201 to 1,240'],
      ['First', '1 to 40 of'],
    ] as const) {
      await button(page, name).press('Enter');
      await shows(region(page, 'Numbers'), range);
      await expect.poll(() => page.locator(':focus').innerText()).toBe(name);
    }

    await button(page, '0404061').tap();
    const lit = page.locator('.small-keypad:visible button.lit');
    await expect.poll(() => lit.allTextContents()).toEqual(['1', '4', '6', '0']);
    await expect.poll(() => region(page, 'Question').locator('line.lit').count()).toBe(3);
  });

  it('races what was asked, among the strategies that go that far', async () => {
    const server = await startTestServer();
    const page = await visitByPhone(`${server.url}/#dialer?first=6&last=0&modulus=100`);
    const chart = page.locator('.race');
    for (const [length, runners] of [
      [16, 5],
      [17, 2],
      [100_000, 2],
      [100_001, 1],
    ] as const) {
      const { count } = await shared.ask(
        `{ dialerCount(length: ${length}, startDigit: 6, endDigit: 0, modulus: 100) { count } }`,
      );
      await enter(page, 'Length', String(length));
      await chart.waitFor({ state: 'detached' });
      // The answers above the button move it as they come, and a tap could miss it.
      await expect.poll(() => page.locator('[aria-busy=true]').count()).toBe(0);
      await button(page, 'Race').tap();

      const digits = length.toLocaleString('en');
      await shows(chart, `${digits} digits, starting with 6, ending in 0, modulo 100`);
      await shows(chart, `counted ${count}.`);
      await expect.poll(() => chart.getByRole('link').count()).toBe(runners);
    }
    await shows(chart, /Dynamic programming\s+Stops at 100,000 digits\s+Backtrack\s+Stops at 16/);

    // The page's limits are the server's: nothing was refused, and one digit more would have been.
    const statuses = (await server.records('status')).map(({ status }) => status);
    expect(new Set(statuses)).toEqual(new Set(['SUCCEEDED']));
    for (const args of ['17, strategy: BACKTRACK', '100001, strategy: DYNAMIC_PROGRAMMING'])
      await shared.refusal(`{ dialerCount(length: ${args}) { count } }`);
  });

  it('keeps the race when one strategy runs out of time', async () => {
    // Doubling is so quick with a modulus that it takes no thread, and so has no timeout.
    const server = await startTestServer({ timeoutMs: 1 });
    const page = await visitByPhone(
      `${server.url}/#dialer?length=100000&modulus=${'9'.repeat(100)}`,
    );
    await answers(page, 'of 100,000 digits');
    await button(page, 'Race').tap();
    await shows(page.locator('.race'), /Doubling.*\s+.*s\s+Dynamic programming\s+Ran out of time/);
    await shows(page.locator('.race'), /Backtrack\s+Stops at 16 digits[^]+It counted \d/);
    await expect.poll(() => page.getByRole('alert').count()).toBe(0);
    expect(await violationsOn(page)).toEqual([]);
  });

  it('reopens a record as the very same question', async () => {
    await expectReopened('Put on the dialer', {
      'dialerCount(length: 7, startDigit: 6, modulus: 9)': 'starting with 6, modulo 9',
      'dialerCount(length: 9, strategy: BACKTRACK)': '(backtrack)',
      'dialerNumbers(length: 3, offset: 2, limit: 3)': '3 to 5 of 46',
    });
  });

  it('fails alone at an answer that it cannot show, and starts again', async () => {
    const page = await visit(`${shared.url}/#board`);
    await answers(page, '6 moves');
    // React logs the fault that this test makes.
    await page.evaluate('console.error = () => {}');
    const json = { data: { dialerCount: { count: 'many' }, dialerNumbers: null } };
    await page.route('**/graphql', (route) => route.fulfill({ json }));
    await page.getByRole('link', { name: 'Dialer' }).click();
    await shows(page.getByRole('alert'), 'This view has failed.');
    await page.unrouteAll();

    await page.getByRole('link', { name: 'Board', exact: true }).click();
    await answers(page, '6 moves');
    await page.getByRole('link', { name: 'Dialer' }).click();
    await page.getByRole('link', { name: 'Start again' }).click();
    await press(region(page, 'Answer'), 'Solve');
    await answers(page, '1,256');
  });

  it('shows a refusal as it is, and has numeric fields', async () => {
    const page = await visitByPhone(`${shared.url}/#dialer`);
    await enter(page, 'Length', '0');
    await shows(page.getByRole('alert'), /^length must be at least 1, but is 0.$/);
    expect(await violationsOn(page)).toEqual([]);
    expect(await numericFields(page)).toEqual(['Length', 'Modulus']);
  });
});
