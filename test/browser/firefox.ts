// These helpers use Puppeteer, which drives a stock Firefox over WebDriver BiDi. Playwright drives
// only its own patched Firefox.
import { type Browser, launch, type Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { findProgram } from './find-program.js';

/** Puppeteer's profile turns off updates and telemetry. These stop the remaining requests. */
const NO_BACKGROUND_REQUESTS = {
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'browser.region.update.enabled': false,
  'browser.safebrowsing.update.enabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  // The tests use 127.0.0.1, so whatever else is left cannot even look up a name.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

let browser: Browser;
beforeAll(async () => {
  browser = await launch({
    browser: 'firefox',
    executablePath: findProgram(['firefox-esr', 'firefox']),
    extraPrefsFirefox: { ...NO_BACKGROUND_REQUESTS, 'ui.prefersReducedMotion': 1 },
    // A release build ignores the address of its remote settings without this.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    defaultViewport: { width: 1280, height: 800 },
    timeout: 120_000,
  });
});
afterAll(() => browser.close());

/** Opens a page, and fails the test on an exception or a console error. */
export async function visit(url: string): Promise<Page> {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

/** Waits until the visible elements that match the selector show this text. */
export async function shows(page: Page, selector: string, text: string | RegExp): Promise<void> {
  const visibleText = `[...document.querySelectorAll(${JSON.stringify(selector)})]
    .filter((element) => element.checkVisibility())
    .map((element) => element.innerText)
    .join('\\n')`;
  await expect.poll(() => page.evaluate(visibleText), { timeout: 30_000 }).toMatch(text);
}

export function answers(page: Page, text: string | RegExp): Promise<void> {
  return shows(page, '.answer[aria-busy=false]', text);
}

export function byRole(page: Page, role: string, name: string) {
  return page.locator(`::-p-aria([role="${role}"][name="${name}"])`);
}
