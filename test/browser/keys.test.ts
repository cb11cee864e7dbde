import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { bearer, clientFor } from '../support/client.js';
import { temporaryFolder } from '../support/database.js';
import { AUDIENCE, issuerKey, jwksFile } from '../support/issuer.js';
import { startPrefixProxy } from '../support/prefix-proxy.js';
import { startTestServer } from '../support/server.js';
import { until } from '../support/until.js';
import { violationsOn } from './axe.js';
import { answers, KEYS, press, shows } from './browser.js';
import { cutOff, hold, visitByPhone } from './network.js';
import { EDITORS, run, type } from './playground.js';

const [AUDITOR, SHOP] = KEYS;
const REFUSED = { errors: [{ extensions: { code: 'UNAUTHENTICATED' } }] };

async function open(path = '') {
  const { url } = await startTestServer({ apiKeys: KEYS });
  const page = await visitByPhone(url + path, { expects401: true });
  return { page, url, auditor: clientFor(url, bearer(AUDITOR.secret)) };
}

async function submitKey(page: Page, text: string): Promise<void> {
  await page.getByRole('dialog').getByRole('textbox').fill(text);
  await page.getByRole('button', { name: 'Use key' }).tap();
}

async function openInPlayground(explorer: Page): Promise<Page> {
  await explorer.getByText('GraphQL').first().tap();
  const [page] = await Promise.all([
    explorer.context().waitForEvent('page'),
    explorer.getByRole('link', { name: 'Open in playground' }).first().tap(),
  ]);
  await shows(page.locator('.graphiql-editor-tool'), '"board"');
  return page;
}

async function showsKey(playground: Page, secret: string): Promise<void> {
  await press(playground, 'Headers');
  await shows(playground.locator(EDITORS.tool), `Bearer ${secret}`);
}

describe('the key dialog', () => {
  it('stays open until the server accepts a key', async () => {
    const { page, auditor } = await open();
    const dialog = page.getByRole('dialog');
    await submitKey(page, 'wrong');
    await shows(dialog, 'did not accept that key');

    const check = await hold(page, 'CheckKey');
    await submitKey(page, 'wrong');
    await shows(dialog, 'Checking the key');
    await check.release();
    await shows(dialog, 'did not accept that key');

    await submitKey(page, 'clé');
    await shows(dialog, 'only ASCII');
    expect(await violationsOn(page)).toEqual([]);

    const reconnect = await cutOff(page, 'CheckKey');
    await submitKey(page, ` bearer ${SHOP.secret} `);
    await shows(dialog, 'cannot be reached');
    await reconnect();
    await press(dialog, 'Try again');
    await answers(page, '6 moves');
    expect(await auditor.records('request { caller }')).toContainEqual({
      request: { caller: 'shop' },
    });
  });

  it("takes a user's token, which the playground then has too", async () => {
    const key = issuerKey('one', 'RS256');
    const jwtKeys = jwksFile(temporaryFolder(), [key]);
    const { url } = await startTestServer({ jwtKeys, jwtAudience: AUDIENCE });
    const token = await key.sign({ sub: 'ann' });
    const page = await visitByPhone(url, { expects401: true });
    await submitKey(page, token);
    await answers(page, '6 moves');
    expect(await run(await openInPlayground(page))).toHaveProperty('data.shortestPath.moves', 6);
    const records = await clientFor(url, bearer(token)).records('request { caller }');
    expect(records.length).toBeGreaterThanOrEqual(2);
    await page.getByRole('link', { name: 'History' }).tap();
    await shows(page.getByRole('main'), 'You are user:ann, and see only your own records.');
  });

  it('opens again from the header after Cancel', async () => {
    const { page } = await open();
    await press(page, 'Cancel');
    await page.getByRole('button', { name: 'Enter key' }).tap();
    await submitKey(page, SHOP.secret);
    await answers(page, '6 moves');
  });

  it('starts the pages afresh for the next key, with none of the last one’s questions', async () => {
    const { page, url } = await open('/#board?end=b2');
    await submitKey(page, AUDITOR.secret);
    await answers(page, '4 moves');
    await page.getByRole('radio', { name: 'Erase' }).tap();
    await page.getByRole('link', { name: 'History' }).tap();
    await page.locator('tbody a').first().waitFor();

    await press(page, 'Forget key');
    await expect.poll(() => page.locator('tbody a').count()).toBe(0);
    await submitKey(page, SHOP.secret);
    await page.getByRole('link', { name: 'Board', exact: true }).tap();
    await answers(page, /6 moves\s+from a1 to h8/);
    await expect.poll(() => page.getByRole('radio', { name: 'Erase' }).isChecked()).toBe(false);
    expect(await clientFor(url, bearer(SHOP.secret)).records('input')).toMatchObject([
      { input: { end: { row: 7, col: 7 } } },
    ]);
  });
});

describe('a key', () => {
  it('follows both links to the playground, and is in no address', async () => {
    const { page } = await open();
    const addresses: string[] = [];
    page.context().on('request', (request) => addresses.push(request.url()));
    await submitKey(page, `Bearer ${SHOP.secret}`);
    await answers(page, '6 moves');

    const opened = await openInPlayground(page);
    await showsKey(opened, SHOP.secret);
    expect(await run(opened)).toHaveProperty('data.shortestPath.moves', 6);
    addresses.push(await page.evaluate<string>('[...document.links].join()'));

    await page.getByRole('link', { name: 'Playground', exact: true }).tap();
    expect(await run(page)).toHaveProperty('data.shortestPath.moves', 4);
    expect(addresses.join()).not.toContain(SHOP.secret);
    expect(await page.evaluate('JSON.stringify(localStorage)')).not.toContain(SHOP.secret);
  });

  it('comes from the explorer whose link was followed, when two have different keys', async () => {
    const { page, url } = await open();
    await submitKey(page, AUDITOR.secret);
    await answers(page, '6 moves');
    const other = await page.context().newPage();
    await other.goto(url);
    await submitKey(other, SHOP.secret);
    await answers(other, '6 moves');

    await showsKey(await openInPlayground(other), SHOP.secret);
    await showsKey(await openInPlayground(page), AUDITOR.secret);
  });

  it('is forgotten in the playground that it opened, and not by a tab with another key', async () => {
    const { page, url } = await open();
    await submitKey(page, SHOP.secret);
    await answers(page, '6 moves');
    const playground = await openInPlayground(page);
    await showsKey(playground, SHOP.secret);
    const other = await page.context().newPage();
    await other.goto(url);
    await submitKey(other, AUDITOR.secret);
    await answers(other, '6 moves');

    await press(page, 'Forget key');
    await expect.poll(() => playground.locator(EDITORS.tool).innerText()).not.toContain('Bearer');
    expect(await run(playground)).toMatchObject(REFUSED);
    await other.getByRole('link', { name: 'Dialer' }).tap();
    await answers(other, '1,256');
  });

  it('reaches each of several playgrounds that are opened at once', async () => {
    const { page } = await open();
    await submitKey(page, SHOP.secret);
    await answers(page, '6 moves');
    await page.getByText('GraphQL').first().tap();

    const context = page.context();
    const bothOpen = until(() => context.pages().length === 3);
    await page.getByRole('link', { name: 'Open in playground' }).first().tap();
    await page.getByRole('link', { name: 'Open in playground' }).first().tap();
    await bothOpen;
    for (const opened of context.pages().slice(1)) await showsKey(opened, SHOP.secret);
  });

  it('works in the playground without "Bearer", and goes back to the explorer', async () => {
    const { page } = await open('/graphql');
    await shows(page.locator('.result-window'), 'UNAUTHENTICATED');
    await press(page, 'Headers');
    await type(page, 'tool', JSON.stringify({ Authorization: SHOP.secret }));
    await expect.poll(() => page.locator('.result-window').innerText()).not.toContain('errors');
    expect(await run(page)).toHaveProperty('data.shortestPath.moves', 4);

    await page.getByRole('link', { name: 'Board' }).tap();
    await answers(page, '6 moves');
  });

  it('does not reach the playground of a server under another prefix', async () => {
    const { url: server } = await startTestServer({ apiKeys: KEYS });
    const { url } = await startPrefixProxy({ one: server, other: server });
    const page = await visitByPhone(`${url}/one/`, { expects401: true });
    await submitKey(page, SHOP.secret);
    await answers(page, '6 moves');

    await page.goto(`${url}/other/graphql`);
    expect(await run(page)).toMatchObject(REFUSED);
    await page.goto(`${url}/one/graphql`);
    await showsKey(page, SHOP.secret);
  });
});
