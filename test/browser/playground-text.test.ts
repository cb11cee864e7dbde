import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { startTestServer } from '../support/server.js';
import { press, shows, visit } from './browser.js';
import { cutOff, hold } from './network.js';
import { addTab, EDITORS, pick, run, tab, titles, type } from './playground.js';

async function open(fragment = '') {
  const server = await startTestServer();
  return { server, page: await visit(`${server.url}/graphql${fragment}`) };
}

async function undo(page: Page, editor: keyof typeof EDITORS): Promise<void> {
  await page.locator(EDITORS[editor]).click();
  await page.keyboard.press('ControlOrMeta+z');
}

describe("the playground's text", () => {
  it('is undone only within its own tab', async () => {
    const { page } = await open();
    const [query, variables] = [page.locator(EDITORS.query), page.locator(EDITORS.tool)];
    await addTab(page, 'query One { first: __typename }');
    await type(page, 'tool', '{"one": 1}');
    await addTab(page, 'query Two { __typename }');
    await type(page, 'tool', '{"two": 2}');

    await tab(page, 'One').click();
    await undo(page, 'query');
    await undo(page, 'tool');
    await shows(query, 'query One { first');
    await shows(variables, '"one"');
  });

  it('keeps its comments when it is prettified', async () => {
    const { page } = await open();
    await page.locator(EDITORS.query).waitFor();
    await page.getByRole('button', { name: /^Prettify/ }).click();
    await shows(page.locator(EDITORS.query), /# How many squares.*reachableCount\(start: \{name/s);
  });

  it('is run under its own name straight after a paste', async () => {
    const { page } = await open();
    await run(page);
    // GraphiQL reads the names in the text only after a pause, which now never ends.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.locator(EDITORS.query).click();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText('query A { a: __typename } query B { b: __typename }');
    const [response] = await Promise.all([
      page.waitForResponse('**/graphql'),
      page.keyboard.press('Control+Enter'),
    ]);
    expect(await response.json()).toEqual({ data: { a: 'Query' } });
  });

  it('gets a plain message in place of a broken reply', async () => {
    const { page } = await open();
    await run(page);
    const fails = async (message: string): Promise<void> => {
      await page.locator('.graphiql-execute-button').click();
      await shows(page.locator('.result-window'), message);
    };
    // A real 502 would be logged as an error, which fails the test, so the page's fetch gives it.
    await page.evaluate(`window.realFetch = fetch;
      window.fetch = async () => new Response('<h1>Bad Gateway</h1>', { status: 502 }); 0`);
    await fails('(HTTP 502) is not a complete GraphQL result');
    await page.evaluate('window.fetch = realFetch; 0');
    await page.route('**/graphql', (route) => route.fulfill({ body: '{"data": {"a' }));
    await fails('(HTTP 200) is not a complete GraphQL result');
    await cutOff(page, 'ThreeQuestions');
    await fails('could not be reached');
  });

  it('stays when a past query is picked from the history panel', async () => {
    const { page } = await open();
    await addTab(page, 'query Past { __typename }');
    await type(page, 'tool', '{"past": 1}');
    await run(page);
    await type(page, 'query', 'query Precious { __typename }');
    await type(page, 'tool', '{"precious": 2}');
    await press(page, 'Show History');

    for (let time = 0; time < 2; time++) {
      await press(page, 'Set active');
      await shows(page.locator(EDITORS.query), 'query Past');
      await shows(page.locator(EDITORS.tool), '"past"');
      await expect.poll(async () => (await titles(page)).slice(-2)).toEqual(['Precious', 'Past']);
      await tab(page, 'Precious').click();
      await shows(page.locator(EDITORS.query), 'query Precious');
      await shows(page.locator(EDITORS.tool), '"precious"');
    }
  });

  it.each([
    ['the button', (page: Page) => page.locator('.graphiql-execute-button').click()],
    ['Ctrl-Enter', (page: Page) => page.keyboard.press('Control+Enter')],
  ])('gets no result from a run that %s has stopped', async (_way, toggle) => {
    const { server, page } = await open();
    const slow = await hold(page, 'Slow');
    await addTab(page, 'query Slow { dialerCount(length: 2) { count } }');
    await toggle(page);
    await slow.arrival();

    await Promise.all([page.waitForEvent('requestfailed'), toggle(page)]);
    await slow.release();
    expect(await run(page)).toEqual({ data: { dialerCount: { count: '20' } } });
    expect(await server.records('id')).toHaveLength(1);
  });

  it("gets no other tab's result", async () => {
    const { page } = await open();
    const slow = await hold(page, 'Slow');
    await addTab(page, 'query Slow { slow: __typename }');
    await page.locator('.graphiql-execute-button').click();
    await slow.arrival();

    await Promise.all([
      page.waitForEvent('requestfailed'),
      addTab(page, 'query Quick { __typename }'),
    ]);
    await slow.release();
    expect(await run(page)).toEqual({ data: { __typename: 'Query' } });
  });

  it('is run once by a double click or a held key', async () => {
    const { server, page } = await open();
    await addTab(page, 'query Once { dialerCount(length: 2) { count } }');
    await run(page);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });

    // The first press of the key is the user's, and its answer is in before the key repeats.
    const holdEnter = async () => {
      await Promise.all([page.waitForResponse('**/graphql'), page.keyboard.down('Enter')]);
      await shows(page.locator('.result-window'), '"count"');
      await page.keyboard.down('Enter');
      await page.keyboard.up('Enter');
    };
    await holdEnter();
    await page.locator(EDITORS.query).click();
    await page.keyboard.down('Control');
    await holdEnter();
    await page.keyboard.up('Control');

    await run(page);
    expect(await server.records('id')).toHaveLength(4);
  });

  it('has the newest id each time that Replay is picked, and keeps the id that it has', async () => {
    const { server, page } = await open();
    const ids: string[] = [];
    for (const length of [2, 3]) {
      const { data } = await server.query(`{ dialerCount(length: ${length}) { computationId } }`);
      ids.push(data.dialerCount.computationId);
      await pick(page, 'Replay');
      await shows(page.locator(EDITORS.tool), ids.at(-1)!);
    }
    expect(await run(page)).toHaveProperty('data.replay.original.id', ids[1]);

    await tab(page, 'Replay').first().click();
    expect(await run(page)).toHaveProperty('data.replay.original.id', ids[0]);
  });

  it('is in one tab, however often its link is followed', async () => {
    const link = (variables: string): string =>
      `#${new URLSearchParams({ query: 'query Linked {\r\n__typename }', variables })}`;
    const { server, page } = await open(link('{"a": 1}'));
    const linked = async () => (await titles(page)).filter((title) => title === 'Linked');
    await shows(page.locator(EDITORS.tool), '"a"');

    for (const name of ['b', 'a', 'b']) {
      await page.goto(`${server.url}/graphql${link(`{"${name}": 1}`)}`);
      await shows(page.locator(EDITORS.tool), `"${name}"`);
    }
    await expect.poll(linked).toHaveLength(2);

    await page.goto(`${server.url}/graphql/${link('{"a": 1}')}`);
    await shows(page.locator(EDITORS.tool), '"a"');
    await expect.poll(linked).toHaveLength(2);
  });
});
