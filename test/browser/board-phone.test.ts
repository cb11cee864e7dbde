import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { startTestServer } from '../support/server.js';
import { field, fingers, paste, survey, tap } from './board-gestures.js';
import { answers, enter, shows } from './browser.js';
import { cutOff, hold, visitByPhone } from './network.js';

async function open(search = '?size=8') {
  const server = await startTestServer();
  const page = await visitByPhone(`${server.url}/#board${search}`);
  await answers(page, /\d/);
  return { server, page };
}

const show = (page: Page, name: string) => page.getByRole('radio', { name }).tap();
const knight = (page: Page) => page.locator('.steps [aria-current]');
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

describe('the board on a short phone', () => {
  async function openShort() {
    const server = await startTestServer();
    const page = await visitByPhone(`${server.url}/#board?size=8`, {
      viewport: { width: 390, height: 664 },
    });
    await answers(page, '6 moves');
    const touch = await fingers(page);
    const swipe = async ([x, y]: [number, number], up: number) => {
      await touch.down([x, y]);
      for (const share of [0.25, 0.5, 0.75, 1]) await touch.move([x, y - share * up]);
      await touch.up();
    };
    return { server, page, swipe, at: await survey(page, 8) };
  }

  it('has the answer above it, and holds still as the answer changes', async () => {
    const { page } = await openShort();
    const place = () => page.getByRole('application').boundingBox();
    const [board, answer] = [(await place())!, (await page.locator('.answer').boundingBox())!];
    expect(answer.y + answer.height).toBeLessThan(board.y);
    expect(board.y + board.height).toBeLessThanOrEqual(664);
    await show(page, 'Count');
    await answers(page, '108 shortest paths');
    expect(await place()).toEqual(board);
  });

  it('paints at a tap, and scrolls at a swipe', async () => {
    const { server, page, swipe, at } = await openShort();
    await page.touchscreen.tap(...at(5, 5));
    await answers(page, 'with 1 trap');
    await swipe(at(1, 3), 120);
    await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(0);
    await page.getByText('Traps: 1').waitFor();
    expect(await server.records('id')).toHaveLength(2);
  });

  it('edits at a swipe that begins on a piece, or with a tool picked', async () => {
    const { page, swipe, at } = await openShort();
    const threeSquares = at(0, 0)[1] - at(3, 0)[1];
    await swipe(at(0, 0), threeSquares);
    await answers(page, 'from a4 to h8');
    await show(page, 'Paint');
    // The tools are under the board, and reaching them has scrolled the page.
    await page.evaluate('scrollTo(0, 0)');
    await swipe(at(1, 3), threeSquares);
    await answers(page, 'with 4 traps');
    expect(await page.evaluate('scrollY')).toBe(0);
  });
});

describe('edits of the board', () => {
  it('keep what was typed, whatever comes next', async () => {
    const { page } = await open();
    const at = await survey(page, 8);

    await field(page, 'End').fill('b2');
    await page.evaluate('scrollTo(0, 0)');
    await page.touchscreen.tap(...at(1, 2));
    await answers(page, 'from a1 to b2');
    await page.getByText('Traps: 1').waitFor();

    await field(page, 'Start').fill('d4');
    await show(page, 'Reach');
    await answers(page, 'within 2 moves of d4');

    await field(page, 'Start').fill('e5');
    await tap(page, 'Clear');
    await answers(page, 'within 2 moves of e5');
    await page.getByText('Traps: 0').waitFor();

    // This edit removes the legend, and so moves the button as it is tapped.
    await field(page, 'Size').fill('8,9');
    await tap(page, 'Scatter');
    await page.getByText(/Traps: [1-9]/).waitFor();
    await expect.poll(() => field(page, 'Size').inputValue()).toBe('8x9');
  });

  it('keep the ends when a map or a position is pasted', async () => {
    const { server, page } = await open('?start=g1');
    await field(page, 'End').fill('f3');
    await paste(page, '[[0,0,0,0,0,0,0,1], [0,0,0,0,0,0,0,0], [1,0,0,0,0,0,0,0]]');
    await page.getByText('Traps: 2').waitFor();
    await answers(page, /1 move\s+from g1 to f3/);

    const fen = '4k3/8/8/8/8/5p2/8/4K1N1 w - - 0 1';
    await paste(page, fen);
    await expect
      .poll(async () => (await server.records('input')).at(-1).input.traps)
      .toContainEqual({ row: 7, col: 4 });
    await server.query(
      `{ shortestPath(fen: "${fen}", start: { name: "g1" }, end: { name: "f3" }) { moves } }`,
    );
    const [pasted, direct] = (await server.records('inputHash')).slice(-2);
    expect(pasted).toEqual(direct);

    await enter(page, 'Start', 'e1');
    await answers(page, /1 move\s+from e1 to f3 on 8×8 with 2 traps/);
  });

  it('go on after Back has closed Paste a map', async () => {
    const server = await startTestServer();
    const page = await visitByPhone(`${server.url}/#dialer`);
    await page.getByRole('link', { name: 'Board', exact: true }).tap();
    await answers(page, '6 moves');
    await tap(page, 'Paste a map');
    await field(page, 'Trap map').fill('S..\n..E');
    await page.goBack();
    await page.getByRole('link', { name: 'Board', exact: true }).tap();
    await tap(page, 'Walls');
    await answers(page, '20 moves');
    await tap(page, 'Paste a map');
    await expect.poll(() => field(page, 'Trap map').inputValue()).toBe('S..\n..E');
  });

  it('are not made by a pinch, which zooms and pans', async () => {
    const { server, page } = await open('?size=infinite');
    const centre = async (piece: string) => {
      const { x, y, width, height } = (await page.locator(piece).boundingBox())!;
      return { x: x + width / 2, y: y + height / 2, width };
    };
    // A piece has a minimum size, which would hide the zoom on smaller squares.
    await tap(page, 'Zoom in');
    await expect.poll(async () => (await centre('.piece.start')).width).toBeGreaterThan(25);
    const { x, y, width } = await centre('.piece.start');

    const touch = await fingers(page);
    await touch.down([x - 40, y]);
    await touch.down([x - 40, y], [x + 40, y]);
    await touch.move([x - 80, y + 30], [x + 80, y + 30]);
    await touch.up();

    await expect
      .poll(() => centre('.piece.start'))
      .toEqual({
        x: expect.closeTo(x, 0),
        y: expect.closeTo(y + 30, 0),
        width: expect.closeTo(2 * width, 0),
      });
    await page.getByText('Traps: 0').waitFor();
    expect(await server.records('id')).toHaveLength(1);
  });

  it('may give more traps than a list can hold', { timeout: 120_000 }, async () => {
    const { server, page } = await open();
    // Laying out megabytes of text takes seconds on a busy machine.
    page.setDefaultTimeout(60_000);
    const row = '.'.repeat(700) + '#.'.repeat(70) + '.'.repeat(660);
    await paste(page, `${row}\n`.repeat(1500));
    await page.getByText('Traps: 105,000').waitFor();
    await page.getByText('from a1 to ber1500').waitFor();
    expect((await server.records('status')).at(-1).status).toBe('SUCCEEDED');
  });
});

describe("the board's answers", () => {
  it('stay under their own question, and are not acted on meanwhile', async () => {
    const { page } = await open();
    const at = await survey(page, 8);
    const answer = page.locator('.answer');
    const held = await hold(page, 'ShortestPath');

    const touch = await fingers(page);
    await touch.down(at(7, 7));
    await touch.move(at(1, 1));
    await expect.poll(() => button(page, 'Play').isDisabled()).toBe(true);
    await shows(answer, /6 moves\s+from a1 to h8/);
    await touch.up();
    await held.arrival();
    await shows(answer, /6 moves\s+from a1 to h8 on 8×8\s+Solving/);
    await expect.poll(() => button(page, 'Next move').isDisabled()).toBe(true);

    await held.release();
    await answers(page, /4 moves\s+from a1 to b2/);
  });

  it.each([
    ['reach', /12 squares\s+within 2 moves of a1/, 'REACHABLE_COUNT'],
    ['distances', /64 squares\s+within 6 moves of a1/, 'DISTANCE_MAP'],
    ['count', /108 shortest paths\s+of 6 moves from a1 to h8/, 'PATH_COUNT'],
  ])('come back from their record as they were seen: %s', async (mode, words, kind) => {
    const { server, page } = await open(`?show=${mode}`);
    await answers(page, words);
    const link = await page.getByRole('link', { name: 'See the record' }).getAttribute('href');
    const records = await server.records('id kind');
    expect(records.find(({ id }: { id: string }) => link!.endsWith(id)).kind).toBe(kind);

    const other = await visitByPhone(`${server.url}/${link}`);
    await other.getByRole('link', { name: 'Put on the board' }).tap();
    await answers(other, words);
  });

  it('keep the count when the shading fails, and try that again', async () => {
    const { page } = await open();
    const reconnect = await cutOff(page, 'DistanceMap');
    await show(page, 'Reach');
    await answers(page, '12 squares');
    await shows(page.getByRole('alert'), 'cannot be reached');
    await reconnect();
    await tap(page, 'Try again');
    await page.getByRole('figure', { name: 'Legend' }).waitFor();
    await expect.poll(() => page.getByRole('alert').count()).toBe(0);
  });
});

describe('a long path', () => {
  const FAR = '?size=infinite&end=9000,20000';

  it('stays in the window at its end, and is stepped through', async () => {
    const server = await startTestServer();
    const page = await visitByPhone(`${server.url}/#board?size=infinite`);
    await answers(page, '6 moves');
    const held = await hold(page, 'ShortestPath');
    await enter(page, 'Start', '-9000, -20000');
    await held.arrival();
    await tap(page, 'To end');
    await held.release();
    // The previous path ends on the same square, so the test first waits for the new answer.
    await answers(page, 'from (-9000, -20000)');
    await shows(knight(page), /^7, 7$/);

    await tap(page, 'Previous move');
    await expect.poll(() => knight(page).innerText()).not.toBe('7, 7');
    await tap(page, 'Play');
    await shows(knight(page), /^7, 7$/);
    await button(page, 'Play').waitFor();
    await expect.poll(() => knight(page).innerText()).toBe('7, 7');
    await page.locator('.piece.end').waitFor();

    await enter(page, 'End', '8, 8');
    await shows(knight(page), /^8, 8$/);
    await tap(page, 'To start');
    await shows(knight(page), '-9000, -20000');
  });

  it('says that a stretch is loading, and tries a failed one again', async () => {
    const { server, page } = await open(FAR);
    const reconnect = await cutOff(page, 'PathPage');
    await tap(page, 'To end');
    await shows(page.getByRole('alert'), 'cannot be reached');
    await reconnect();

    const held = await hold(page, 'PathPage');
    await tap(page, 'Try again');
    await page.getByText('Loading this stretch').waitFor();
    await held.release();
    await shows(knight(page), '9000, 20000');
    await expect.poll(() => page.getByRole('alert').count()).toBe(0);
    expect(await server.records('id')).toHaveLength(1);
  });
});

describe('the shortest paths', () => {
  it('are counted, and stepped through a page at a time', async () => {
    const { server, page } = await open('?show=count');
    const path = page.getByRole('list', { name: 'Path' });
    await shows(path, /a1\s+c2\s+e1\s+g2\s+f4\s+g6\s+h8/);
    await tap(page, 'Next path');
    await shows(path, /a1\s+c2\s+e1\s+g2\s+h4/);
    expect(await server.records('id')).toHaveLength(2);

    await button(page, 'Last path').press('Enter');
    await shows(path, /^a1\s+b3/);
    await expect.poll(() => field(page, 'Path number').inputValue()).toBe('108');
    await expect.poll(() => button(page, 'Last path').isDisabled()).toBe(true);
    await expect.poll(() => page.locator(':focus').getAttribute('aria-label')).toBe('Last path');

    const held = await hold(page, 'PathCount');
    await enter(page, 'End', 'd4');
    await held.arrival();
    await expect.poll(() => button(page, 'Next path').isDisabled()).toBe(true);
    await held.release();
    await answers(page, /2 shortest paths\s+of 2 moves from a1 to d4/);
    await shows(path, /a1\s+c2\s+d4/);
  });

  it('are still counted where they cannot be listed', async () => {
    const { page } = await open('?show=count&size=infinite&end=4000,9000');
    await page.getByText('can be counted, but not listed').waitFor();
    await answers(page, /About 5.40 × 10⁴¹⁷\s+shortest paths of 4,500 moves/);
  });

  it('reopen at the page that was asked for', async () => {
    const server = await startTestServer();
    await server.query(
      '{ allShortestPaths(start: { name: "a1" }, end: { name: "h8" }, offset: 7, limit: 3) { total } }',
    );
    const [{ id }] = await server.records('id');
    const page = await visitByPhone(`${server.url}/#history?record=${id}`);
    await page.getByRole('link', { name: 'Put on the board' }).tap();
    await answers(page, '108 shortest paths');

    await expect.poll(() => field(page, 'Path number').inputValue()).toBe('8');
    const [original, ...reopened] = await server.records('kind inputHash');
    expect(reopened).toEqual([original]);
  });
});
