import { describe, expect, it } from 'vitest';
import { startTestServer } from '../support/server.js';
import { answers, visit } from './browser.js';

const BACKGROUND = 'getComputedStyle(document.body).backgroundColor';

describe('the explorer', () => {
  it('fits a phone in every view, and paints by touch', async () => {
    const server = await startTestServer();
    const page = await visit(server.url, { viewport: { width: 360, height: 740 }, hasTouch: true });
    await answers(page, '6 moves');
    await page.getByRole('application').tap();
    await page.getByText('Traps: 1').waitFor();

    for (const [link, content] of [
      ['board?size=1000000000', '.steps li:has-text("0, 0")'],
      ['dialer?length=300', '.numbers'],
      ['history', '.records'],
    ] as const) {
      await page.goto(`${server.url}/#${link}`);
      await page.locator(content).first().waitFor();
      expect(await page.evaluate('document.documentElement.scrollWidth'), link).toBe(360);
    }
  });

  it('follows the colour scheme', async () => {
    const server = await startTestServer();
    const page = await visit(server.url, { colorScheme: 'light' });
    await answers(page, '6 moves');
    const picture = (): Promise<string> =>
      page.evaluate('document.querySelector("canvas").toDataURL()');
    const [background, board] = [await page.evaluate(BACKGROUND), await picture()];

    await page.emulateMedia({ colorScheme: 'dark' });

    expect(await page.evaluate(BACKGROUND)).not.toBe(background);
    await expect.poll(picture).not.toBe(board);
  });
});
