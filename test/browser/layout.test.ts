import { describe, expect, it } from 'vitest';
import { startTestServer } from '../support/server.js';
import { violationsOn } from './axe.js';
import { answers, KEYS, press, visit } from './browser.js';
import { visitByPhone } from './network.js';

const BACKGROUND = 'getComputedStyle(document.body).backgroundColor';

/** Returns WCAG's contrast ratio of two colours, each written as rgb(). */
function contrast(...colours: [string, string]): number {
  const lights = colours.map((colour) => {
    const [red, green, blue] = colour.match(/\d+/g)!.map((digits) => {
      const share = Number(digits) / 255;
      return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
    });
    return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue! + 0.05;
  });
  return Math.max(...lights) / Math.min(...lights);
}

describe('the explorer', () => {
  it('fits a phone in every view, and paints by touch', async () => {
    const server = await startTestServer();
    const page = await visit(`${server.url}/#board?size=8`, {
      viewport: { width: 360, height: 740 },
      hasTouch: true,
    });
    await answers(page, '6 moves');
    await page.getByRole('application').tap();
    await page.getByText('Traps: 1').waitFor();

    for (const [link, content] of [
      ['board?size=1000000000', '.steps li:has-text("0, 0")'],
      ['dialer?length=300', '.numbers'],
      ['puzzles', 'main .answer[aria-busy=false]'],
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
    await page.getByRole('dialog').waitFor();
    expect(await violationsOn(page)).toEqual([]);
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

  it('gives each view its own title, also on coming back', async () => {
    const server = await startTestServer();
    const page = await visit(server.url);
    for (const name of ['Dialer', 'Puzzles', 'History', 'Board', 'Playground']) {
      await page.getByRole('link', { name, exact: true }).click();
      await expect.poll(() => page.title()).toBe(`${name} · KnightQL`);
    }
  });

  // Axe measures only the contrast of text, so this test measures the borders.
  it.each(['light', 'dark'] as const)('has %s controls with a 3:1 border', async (colorScheme) => {
    const server = await startTestServer();
    const page = await visit(`${server.url}/#dialer`, { colorScheme });
    const colour = (selector: string, property: string): Promise<string> =>
      page.evaluate(`getComputedStyle(document.querySelector('${selector}')).${property}`);
    await answers(page, '1,256');
    for (const control of ['.field input', 'select', '.keypad button', '.masthead button']) {
      for (const ground of ['body', '.card', '.keypad button']) {
        const ratio = contrast(
          await colour(control, 'borderTopColor'),
          await colour(ground, 'backgroundColor'),
        );
        expect(ratio, `${control} on ${ground}`).toBeGreaterThanOrEqual(3);
      }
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
