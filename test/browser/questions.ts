// The tests of the explorer's views share these steps.
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { startTestServer } from '../support/server.js';
import { shows } from './browser.js';
import { visitByPhone } from './network.js';

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole('button', { name, exact: true });
}

export function region(page: Page, name: string): Locator {
  return page.getByRole('region', { name, exact: true });
}

/** Types into a field, and leaves the text uncommitted. */
export function type(page: Page, label: string, text: string): Promise<void> {
  return page.getByRole('textbox', { name: label, exact: true }).fill(text);
}

/** Taps as Safari does, where a tapped button does not take the focus from a field. */
export function tapWithoutBlur(target: Locator): Promise<void> {
  return target.dispatchEvent('click');
}

/**
 * Asks each field, and follows the link on its record. The page must then show the given text, and
 * record the same input.
 */
export async function expectReopened(label: string, cases: Record<string, string>): Promise<void> {
  const server = await startTestServer();
  const page = await visitByPhone(`${server.url}/#history`);
  for (const [field, text] of Object.entries(cases)) {
    await server.query(`{ ${field} { summary } }`);
    const records = await server.records('id sequence inputHash');
    const { id, inputHash } = records.toSorted((a, b) => a.sequence - b.sequence).at(-1);

    await page.goto(`${server.url}/#history?record=${id}`);
    const link = page.getByRole('link', { name: label });
    await link.tap();
    // The record's own page may show the same text.
    await link.waitFor({ state: 'hidden' });
    await shows(page.locator('main'), text);
    await expect.poll(() => page.locator('[aria-busy=true]:visible').count()).toBe(0);

    const same = async () =>
      (await server.records('inputHash')).filter((it) => it.inputHash === inputHash);
    await expect.poll(same, { message: field }).toHaveLength(2);
  }
}
