import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { databaseWith } from '../support/fixtures.js';
import { linesOf } from '../support/histories.js';
import { startSigningServer } from '../support/signing-server.js';
import { newPage, press, visit } from './browser.js';

export async function downloadFrom(page: Page, control: Locator): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFile(await download.path(), 'utf8');
}

export const serverWith = async (count: number) =>
  startSigningServer({ database: await databaseWith(linesOf(count)) });

export function partsOf(page: Page) {
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const numbers = page.locator('tbody td:first-child');
  return {
    page,
    list: region('Records'),
    record: region('Record'),
    audit: region('Audit'),
    button,
    tap: (name: string) => button(name).tap(),
    unfold: (title: string) => page.locator('summary', { hasText: title }).tap(),
    link: (name: string) => page.getByRole('link', { name, exact: true }),
    field: (name: string) => page.getByLabel(name, { exact: true }),
    row: (sequence: number) => page.locator(`tbody tr:has(td:first-child:text-is("${sequence}"))`),
    /** Waits until just these records are listed, from the newest to the oldest. */
    lists: (newest: number, oldest: number) =>
      expect
        .poll(async () => (await numbers.allTextContents()).map(Number))
        .toEqual(Array.from({ length: newest - oldest + 1 }, (_, index) => newest - index)),
  };
}

/** Opens the history on a desktop, and signs in with a key or a token. */
export async function visitAs(url: string, secret: string) {
  const page = await visit(`${url}/#history`, { expects401: true });
  await page.getByRole('dialog').getByRole('textbox').fill(secret);
  await press(page, 'Use key');
  return partsOf(page);
}

/** Opens the history on a phone. The page's clock runs, and `poll` moves it on to the next poll. */
export async function visitHistory(
  url: string,
  search = '',
  options?: Parameters<typeof newPage>[1],
) {
  const phone = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
  const page = await newPage(url, { ...phone, ...options });
  await page.clock.install();
  await page.goto(`${url}/#history${search}`);
  return { ...partsOf(page), poll: () => page.clock.fastForward(3000) };
}
