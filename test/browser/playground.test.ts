import { readdirSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { startTestServer } from '../support/server.js';
import { violationsOn } from './axe.js';
import { answers, clipboard, KEYS, press, shows, visit } from './browser.js';
import { visitByPhone } from './network.js';
import { addTab, EDITORS, pick, run, tab, titles, type } from './playground.js';

const PHONE = { width: 390, height: 664 };

/** One window sees what another has stored only after a moment. */
const stored = (page: Page) => expect.poll(() => page.evaluate('JSON.stringify(localStorage)'));

async function secondWindow(first: Page): Promise<Page> {
  await first.locator(EDITORS.query).waitFor();
  const page = await first.context().newPage();
  await page.goto(first.url());
  await page.locator(EDITORS.query).waitFor();
  return page;
}

/** Reloads, and expects these tabs after the first example. */
async function restores(page: Page, expected: string[]): Promise<void> {
  await page.reload();
  await expect.poll(() => titles(page)).toEqual(['ThreeQuestions', ...expected]);
}

/** GraphiQL's own markup breaks these axe rules, and no style or prop can change it. */
const RULES_LEFT_OUT = [
  // Each tab holds two buttons, to open it and to close it.
  'nested-interactive',
  // CodeMirror keeps the focus in a text area outside the pane, but the arrow keys do scroll it.
  'scrollable-region-focusable',
];

describe('the playground', () => {
  it.each([1280, 390])('meets WCAG AA at a width of %i', async (width) => {
    const server = await startTestServer();
    const page = await visit(`${server.url}/graphql`, { viewport: { width, height: 800 } });
    const violations = async () =>
      (await violationsOn(page)).filter((found) => !RULES_LEFT_OUT.includes(found.split(', ')[1]!));
    await pick(page, 'Dialer');
    await tab(page, 'Dialer').waitFor();
    await run(page);
    expect(await violations()).toEqual([]);

    await press(page, 'Show Documentation Explorer');
    await page.getByRole('link', { name: 'Query', exact: true }).click();
    await press(page, 'Examples');
    expect(await violations()).toEqual([]);
  });

  it('opens on the three questions, and asks nothing', async () => {
    const server = await startTestServer();
    const page = await visit(`${server.url}/graphql`);
    await expect.poll(() => titles(page)).toEqual(['ThreeQuestions']);
    await shows(page.locator(EDITORS.tool), /^[^{]*$/);
    expect(await page.title()).toBe('Playground · KnightQL');
    expect(await server.records('id')).toEqual([]);

    expect(await run(page)).toMatchObject({
      data: {
        reachableCount: { count: '12' },
        shortestPath: { moves: 4 },
        dialerCount: { count: '14912', computationId: expect.any(String) },
      },
    });
  });

  it('runs every example of its menu, each in a tab of its own', async () => {
    const server = await startTestServer();
    const page = await visit(`${server.url}/graphql`);
    await press(page, 'Examples');
    await page.getByRole('menuitem').first().waitFor();
    const names = await page.getByRole('menuitem').allInnerTexts();
    await page.keyboard.press('Escape');
    const files = readdirSync('src/web/playground/examples', { recursive: true }).join();
    expect(names).toHaveLength(files.match(/\.graphql/g)!.length);
    expect(names.slice(1, 6).join()).toBe('Reachable squares,Shortest path,Dialer,History,Replay');

    for (const [index, name] of names.entries()) {
      await pick(page, name);
      await expect.poll(() => titles(page)).toHaveLength(index + 1);
      const { data, errors } = await run(page);
      expect(errors, name).toBeUndefined();
      expect(Object.values(data!), name).not.toContain(null);
    }
    await expect.poll(async () => new Set(await titles(page)).size).toBe(names.length);
    expect(await server.records('replayOutcome')).toContainEqual({ replayOutcome: 'IDENTICAL' });
  });

  it.each(['light', 'dark'] as const)(
    "has the site's header and %s colours",
    async (colorScheme) => {
      const server = await startTestServer();
      const page = await visit(`${server.url}/graphql`, { colorScheme });
      const background = async (selector: string): Promise<unknown> => {
        await page.locator(selector).waitFor();
        return page.evaluate(`getComputedStyle(document.querySelector('${selector}')).background`);
      };
      const links = () => page.locator('.masthead nav a').allInnerTexts();
      const own = [await background('.graphiql-container'), await background('.masthead')];
      const ownLinks = await links();

      await page.getByRole('link', { name: 'Dialer' }).click();
      await answers(page, '1,256');
      await expect.poll(() => Promise.all(['body', '.masthead'].map(background))).toEqual(own);
      await expect.poll(links).toEqual(ownLinks);
    },
  );

  it('takes a key in its headers, and does not store it', async () => {
    const server = await startTestServer({ apiKeys: KEYS });
    const { secret } = KEYS[0];
    const page = await visit(`${server.url}/graphql`, { expects401: true });
    await page.locator('.graphiql-query-editor .CodeMirror').waitFor();
    expect(await run(page)).toMatchObject({
      errors: [{ extensions: { code: 'UNAUTHENTICATED' } }],
    });

    await press(page, 'Headers');
    await page.locator('.graphiql-editor-tool .CodeMirror:visible').click();
    await page.keyboard.insertText(JSON.stringify({ authorization: `Bearer ${secret}` }));

    expect(await run(page)).toMatchObject({ data: { shortestPath: { moves: 4 } } });
    await addTab(page, 'query Mine { __typename }');
    await press(page, 'Show History');
    await page.locator('.graphiql-history-item').first().hover();
    await page.getByRole('button', { name: 'Add favorite' }).first().click();
    for (const text of ['Mine', 'graphiql:favorites']) await stored(page).toContain(text);
    await stored(page).not.toContain(secret);
  });

  it('opens the query of an explorer view, and waits to be told to run it', async () => {
    const server = await startTestServer();
    const explorer = await visit(`${server.url}/#board?end=b2`);
    await answers(explorer, '4 moves');
    await explorer.getByText('GraphQL').click();
    await press(explorer, 'Copy query');
    await expect.poll(() => clipboard(explorer)).toMatch(/^query ShortestPath/);

    const [page] = await Promise.all([
      explorer.context().waitForEvent('page'),
      explorer.getByRole('link', { name: 'Open in playground' }).click(),
    ]);
    await shows(page.locator('.graphiql-editor-tool'), '"board"');
    expect(await server.records('id')).toHaveLength(1);
    expect(await run(page)).toMatchObject({ data: { shortestPath: { moves: 4 } } });
  });

  it('keeps the tabs of two windows, and multiplies none', async () => {
    const server = await startTestServer();
    const first = await visit(`${server.url}/graphql`);
    await addTab(first, 'query Shared { __typename }');
    const second = await secondWindow(first);
    await addTab(second, 'query Own { __typename }');
    for (const name of ['Edited', 'Final']) await type(first, 'query', `query ${name} { a }`);
    await stored(second).toContain('Final');
    await tab(second, 'Shared').click();
    await shows(second.locator(EDITORS.query), 'Shared');

    await restores(second, ['Final', 'Own']);
    await restores(first, ['Final', 'Own']);
  });

  it('does not bring back a tab that another window has closed', async () => {
    const server = await startTestServer();
    const first = await visit(`${server.url}/graphql`);
    await addTab(first, 'query Closed { __typename }');
    const second = await secondWindow(first);
    await tab(second, 'Closed').waitFor();
    await press(first, 'Close Tab');
    await stored(second).not.toContain('Closed');

    await addTab(second, 'query Kept { __typename }');
    await restores(second, ['Kept']);
  });

  it('keeps the favourites of two windows, until one is removed', async () => {
    const server = await startTestServer();
    const first = await visit(`${server.url}/graphql`);
    await addTab(first, 'query First { __typename }');
    const second = await secondWindow(first);
    await addTab(second, 'query Second { __typename }');
    for (const page of [first, second]) {
      await run(page);
      await press(page, 'Show History');
      await page.locator('.graphiql-history-item').hover();
      await press(page, 'Add favorite');
    }
    const favourites = () =>
      expect.poll(() => first.evaluate('localStorage["graphiql:favorites"]'));
    await favourites().toMatch(/First.*Second/);

    await press(first, 'Remove favorite');
    await favourites().not.toContain('First');
    await favourites().toContain('Second');
  });

  it('comes back from a reload to the same example, with its edited variables', async () => {
    const server = await startTestServer();
    const page = await visitByPhone(`${server.url}/graphql`);
    await page.locator(EDITORS.query).waitFor();
    await pick(page, 'History');
    await tab(page, 'History').waitFor();
    await type(page, 'tool', '{"first": 3}');

    await restores(page, ['History']);
    await shows(page.locator('.graphiql-tab-active'), 'History');
    await shows(page.locator(EDITORS.tool), '{"first": 3}');
  });

  it('scrolls to the open tab on a phone, and goes back to it after a reload', async () => {
    const server = await startTestServer();
    const page = await visitByPhone(`${server.url}/graphql`);
    for (const name of ['First', 'Second', 'Third'])
      await addTab(page, `query ${name}OfSeveralTabs { __typename }`);
    await pick(page, 'Dialer');
    await tab(page, 'Dialer').waitFor();

    await page.reload();
    const open = page.locator('.graphiql-tab-active');
    await shows(open, 'Dialer');
    await expect.poll(async () => (await open.boundingBox())!.x).toBeLessThan(300);
  });

  it.each(['tabState', 'drafts'])('opens the tabs that a release saved as %s', async (item) => {
    const server = await startTestServer();
    const old = { query: 'query Old { __typename }', variables: null, headers: 'Bearer abc' };
    const value = JSON.stringify({
      tabs: [old, old, { query: 'query Older { a }', variables: '{"b": 1}' }],
    });
    const origins = [{ origin: server.url, localStorage: [{ name: `graphiql:${item}`, value }] }];
    const page = await visit(`${server.url}/graphql`, { storageState: { cookies: [], origins } });
    await addTab(page, 'query New { __typename }');
    await restores(page, ['Old', 'Older', 'New']);
    await stored(page).not.toContain('Bearer');

    await tab(page, 'Older').click();
    await shows(page.locator(EDITORS.tool), '{"b": 1}');
    await press(page, 'Close Tab');
    await stored(page).not.toContain('Older');
    await restores(page, ['Old', 'New']);
  });

  it('opens a tab that is tapped where its close button would be', async () => {
    const server = await startTestServer();
    const page = await visitByPhone(`${server.url}/graphql`, { viewport: PHONE });
    await addTab(page, 'query One { __typename }');
    await addTab(page, 'query Two { __typename }');
    await tab(page, 'One').hover();
    const { x, y, width, height } = (await tab(page, 'One').boundingBox())!;
    await page.touchscreen.tap(x + width - 14, y + height / 2);
    await shows(page.locator('.graphiql-tab-active'), 'One');
    await restores(page, ['One', 'Two']);
  });

  it('shows an example on a phone, though a panel was open', async () => {
    const server = await startTestServer();
    const page = await visitByPhone(`${server.url}/graphql`, { viewport: PHONE });
    const editor = page.locator(EDITORS.query);
    for (const panel of ['Documentation Explorer', 'History']) {
      await press(page, `Show ${panel}`);
      await editor.waitFor({ state: 'hidden' });
      await pick(page, 'Dialer');
      await shows(editor, 'query Dialer');
      await expect.poll(async () => (await editor.boundingBox())?.width).toBeGreaterThan(280);
    }
  });

  it.each([{ width: 1280, height: 800 }, PHONE])(
    'opens its dialogs and menus within the content security policy at a width of $width',
    async (viewport) => {
      // The browser logs a breach of the policy as an error, which fails the test.
      const server = await startTestServer();
      const page = await visit(`${server.url}/graphql`, { viewport, isMobile: viewport === PHONE });
      for (const name of ['settings', 'short keys']) {
        await press(page, `Open ${name} dialog`);
        await page.locator('.graphiql-dialog-close').click();
      }
      await addTab(page, 'query A { __typename } query B { __typename }');
      await page.locator('.graphiql-execute-button[aria-haspopup]').click();
      await page.getByRole('menuitem', { name: 'B' }).click();
      await shows(page.locator('.result-window'), '"data"');
    },
  );

  it('gives the result the width of a phone', async () => {
    const server = await startTestServer();
    const page = await visitByPhone(`${server.url}/graphql`);
    await run(page);

    const box = async () => (await page.locator('.result-window').boundingBox())!;
    await expect.poll(async () => (await box()).width).toBeGreaterThan(320);
    await expect.poll(async () => (await box()).height).toBeGreaterThan(250);
    await expect.poll(() => box().then(({ y, height }) => y + height)).toBeLessThan(844);
    await expect.poll(() => page.evaluate('document.documentElement.scrollWidth')).toBe(390);
  });
});
