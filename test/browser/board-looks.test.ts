// Axe cannot see into a canvas, so these tests read its pixels.
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { contrast } from '../support/contrast.js';
import { startSharedServer } from '../support/server.js';
import { violationsOn } from './axe.js';
import { drag, field, survey } from './board-gestures.js';
import { answers, enter, shows, visit } from './browser.js';
import { visitByPhone } from './network.js';

const server = await startSharedServer();

function colourAt(page: Page, [x, y]: readonly number[]): Promise<string> {
  return page.evaluate(`(() => {
    const canvas = document.querySelector('canvas');
    const { left, top } = canvas.getBoundingClientRect();
    return canvas.getContext('2d').getImageData(${x} - left, ${y} - top, 1, 1).data.join();
  })()`);
}

describe("the board's picture", () => {
  it('opens on a few traps, which a link with a question does not get', async () => {
    const page = await visitByPhone(server.url);
    await answers(page, 'from a1 to h8 on 8×8 with 6 traps');
    await shows(page.locator('.intro'), 'Exact answers');
    expect(await violationsOn(page)).toEqual([]);
    await page.goto(`${server.url}/#board?size=8&start=a1`);
    await answers(page, /from a1 to h8 on 8×8\n/);

    for (const [mode, words] of [
      ['Reach', '12 squares'],
      ['Route', '0 stops'],
      ['Count', '108'],
      ['Distances', '64 squares'],
      ['Practice', '6 moves to go'],
    ] as const) {
      await page.getByRole('radio', { name: mode }).tap();
      await answers(page, words);
      await expect.poll(() => page.locator('.stale, .waiting').count()).toBe(0);
      expect(await violationsOn(page), mode).toEqual([]);
      expect(await page.evaluate('document.documentElement.scrollWidth'), mode).toBe(390);
    }
  });

  it.each(['light', 'dark'] as const)(
    'lights what is in reach, with no flag: %s',
    async (colorScheme) => {
      const page = await visit(server.url, { colorScheme });
      await answers(page, '6 moves');
      const at = await survey(page, 8);
      await page.getByRole('radio', { name: 'Reach' }).click();
      await page.getByRole('figure', { name: 'Legend' }).waitFor();
      // Colours are read away from the middle of each square, because its label is there.
      const colours = (...squares: [number, number][]) =>
        Promise.all(squares.map(([row, col]) => colourAt(page, at(row + 0.35, col + 0.35))));
      const reached = await colours([0, 0], [1, 2], [3, 3]);
      const rest = await colours([7, 0], [7, 1]);
      const [trap] = await colours([4, 3]);

      for (const shaded of rest) {
        for (const other of [...reached, trap!])
          expect(contrast(shaded, other)).toBeGreaterThanOrEqual(3);
      }
      await expect.poll(() => page.locator('.piece.end').count()).toBe(0);
      await expect.poll(() => field(page, 'Moves').getAttribute('inputmode')).toBe('numeric');
      await expect.poll(() => page.locator('.reach').innerText()).toBe('Moves');
      await drag(page, at(7, 7), at(7, 6));
      await answers(page, 'with 8 traps');
    },
  );

  it("draws the piece's own path over a distance map", async () => {
    const page = await visit(`${server.url}/#board?show=distances&piece=one_step`);
    await answers(page, 'within 14 moves');
    const at = await survey(page, 8);
    await enter(page, 'End', 'h1');
    await expect.poll(() => colourAt(page, at(0, 3.5))).toBe('194,65,12,255');
  });
});
