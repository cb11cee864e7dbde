import { describe, expect, it } from 'vitest';
import { startTestServer } from '../support/server.js';
import { answers, KEYS, press, visit } from './browser.js';
import { visitByPhone } from './network.js';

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
      ['puzzles', 'main > :not([hidden]) .answer[aria-busy=false]'],
      ['history', '.records'],
    ] as const) {
      await page.goto(`${server.url}/#${link}`);
      await page.locator(content).first().waitFor();
      expect(await page.evaluate('document.documentElement.scrollWidth'), link).toBe(360);
    }
  });

  it('has its five links in one row on the narrowest phone, each large enough to tap', async () => {
    const server = await startTestServer({ apiKeys: KEYS });
    const viewport = { width: 320, height: 568 };
    const page = await visitByPhone(server.url, { viewport, expects401: true });
    await press(page, 'Cancel');

    const links = await page.getByRole('navigation').getByRole('link').all();
    const boxes = await Promise.all(links.map(async (link) => (await link.boundingBox())!));
    expect(boxes).toHaveLength(5);
    for (const { x, y, width, height } of boxes) {
      expect(y).toBe(boxes[0]!.y);
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect(Math.floor(x + width)).toBeLessThanOrEqual(viewport.width);
    }
    expect((await page.getByRole('banner').boundingBox())!.height).toBeLessThan(100);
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
