import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { startPrefixProxy } from '../support/prefix-proxy.js';
import { startTestServer } from '../support/server.js';
import { answers, clipboard, KEYS, press, shows, visit } from './browser.js';

async function startBehindProxy() {
  const server = await startTestServer();
  const { url, strays } = await startPrefixProxy({ knight: server.url });
  return { server, strays, prefix: `${url}/knight` };
}

async function download(page: Page, name: string): Promise<string> {
  const link = page.getByRole('link', { name });
  const [file] = await Promise.all([page.waitForEvent('download'), link.click()]);
  return readFile(await file.path(), 'utf8');
}

async function runInPlayground(page: Page, result: string): Promise<void> {
  await page.locator('.graphiql-query-editor .CodeMirror').waitFor();
  await page.locator('.graphiql-execute-button').click();
  await shows(page.locator('.result-window'), result);
}

async function useKey(page: Page, secret: string): Promise<void> {
  await page.getByRole('dialog').getByRole('textbox').fill(secret);
  await press(page, 'Use key');
  await answers(page, '6 moves');
}

describe('under a prefix that a proxy strips', () => {
  it('the explorer answers, downloads and links to the playground', async () => {
    const { server, prefix, strays } = await startBehindProxy();
    const page = await visit(`${prefix}/#board?end=b2`);
    await answers(page, '4 moves');
    await press(page, 'Copy link');
    await expect.poll(() => clipboard(page)).toBe(`${prefix}/#board?end=b2`);

    await page.getByText('GraphQL').click();
    const [opened] = await Promise.all([
      page.context().waitForEvent('page'),
      page.getByRole('link', { name: 'Open in playground' }).click(),
    ]);
    await shows(opened.locator('.graphiql-editor-tool'), '"board"');
    await runInPlayground(opened, '"moves": 4');

    await page.getByRole('link', { name: 'History' }).click();
    expect(await download(page, 'Download JSON Lines')).toBe(
      `${(await server.lines()).join('\n')}\n`,
    );
    await page.getByRole('link', { name: 'Playground', exact: true }).click();
    await page.waitForURL(`${prefix}/graphql`);
    expect(strays).toEqual([]);
  });

  it('the explorer adds a final slash that is missing, and keeps the view', async () => {
    const { prefix, strays } = await startBehindProxy();
    // The browser looks ahead for assets before any script has run, and drops what it finds.
    const page = await visit(`${prefix}?from=mail#board?end=b2`, { expects404: true });
    await answers(page, '4 moves');
    expect(page.url()).toBe(`${prefix}/?from=mail#board?end=b2`);
    expect(await page.evaluate('document.styleSheets[0].cssRules.length')).toBeGreaterThan(0);
    expect(strays.filter((path) => !path.startsWith('/assets/'))).toEqual([]);
  });

  it.each(['/graphql', '/graphql/'])('the playground runs at %s', async (path) => {
    const { prefix, strays } = await startBehindProxy();
    await runInPlayground(await visit(prefix + path), '"moves": 4');
    expect(strays).toEqual([]);
  });

  it('a key goes with downloads, and not to a server under another prefix', async () => {
    const [one, other] = [
      await startTestServer({ apiKeys: KEYS }),
      await startTestServer({ apiKeys: KEYS }),
    ];
    const { url } = await startPrefixProxy({ one: one.url, other: other.url });
    const page = await visit(`${url}/one/`, { expects401: true });
    await useKey(page, KEYS[1].secret);
    await page.getByRole('link', { name: 'History' }).click();
    expect(await download(page, 'Download CSV')).toContain('"shop"');

    await page.goto(`${url}/other/`);
    await shows(page.getByRole('dialog'), 'needs an API key');
  });
});
