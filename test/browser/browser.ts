import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  type Locator,
  type Page,
} from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { findProgram } from './find-program.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

export const KEYS = [
  { name: 'audit', role: 'auditor', secret: 'auditor-secret-0123456789' },
  { name: 'shop', role: 'client', secret: 'client-secret-0123456789' },
] as const;

let browser: Browser;
beforeAll(async () => {
  browser = await chromium.launch({
    executablePath: findProgram(NAMES),
    args: ['--disable-gpu', '--disable-quic'],
  });
});
afterAll(() => browser.close());

interface Visit extends BrowserContextOptions {
  /** The browser itself logs each 401 and 404 as an error. */
  readonly expects401?: boolean;
  readonly expects404?: boolean;
}

/**
 * Opens an empty page that fails the test on a console error, an exception, or a request to another
 * origin than that of `url`.
 */
export async function newPage(
  url: string,
  { expects401, expects404, ...options }: Visit = {},
): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  context.setDefaultTimeout(10_000);
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('console', (message) => {
    const text = message.text();
    const isExpected =
      // Only a test's own cutOff resets a connection.
      text.includes('ERR_CONNECTION_RESET') ||
      (expects401 && text.includes('status of 401')) ||
      (expects404 && text.includes('status of 404'));
    if (message.type() === 'error' && !isExpected) faults.push(text);
  });
  context.on('request', (request) => {
    const { protocol, origin } = new URL(request.url());
    if (protocol !== 'data:' && origin !== new URL(url).origin)
      faults.push(`Asked for ${request.url()}`);
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });

  return context.newPage();
}

export async function visit(url: string, options?: Visit): Promise<Page> {
  const page = await newPage(url, options);
  const response = await page.goto(url);
  expect(response?.headers()['content-security-policy']).toContain("default-src 'self'");
  return page;
}

export async function shows(locator: Locator, text: string | RegExp): Promise<void> {
  await expect.poll(() => locator.innerText()).toMatch(text);
}

export function press(within: Page | Locator, name: string): Promise<void> {
  return within.getByRole('button', { name, exact: true }).click();
}

export async function enter(page: Page, label: string, text: string): Promise<void> {
  const field = page.getByRole('textbox', { name: label, exact: true });
  await field.fill(text);
  await field.press('Enter');
}

/** Shows that the address holds the whole question. A reload itself asks nothing. */
export async function reloadAndSolve(page: Page): Promise<void> {
  await page.reload();
  await press(page.getByRole('region', { name: 'Answer', exact: true }), 'Solve');
}

/** Returns the labels of the fields that get a phone's numeric keyboard. */
export function numericFields(page: Page): Promise<string[]> {
  return page.locator('label:visible:has([inputmode=numeric])').allInnerTexts();
}

export function clipboard(page: Page): Promise<string> {
  return page.evaluate('navigator.clipboard.readText()');
}

/** Waits for the answer to the latest question, not the one that stays up while it loads. */
export function answers(page: Page, text: string | RegExp): Promise<void> {
  return shows(page.locator('.answer[aria-busy=false]:visible'), text);
}
