import { describe, expect, it } from 'vitest';
import { sql } from '../support/database.js';
import { startTestServer } from '../support/server.js';
import { drag, survey } from './board-gestures.js';
import { answers, clipboard, enter, press, reloadAndSolve, shows, visit } from './browser.js';

describe('the board', () => {
  it('makes one record for each new question, and none for coming back to it', async () => {
    const server = await startTestServer();
    const page = await visit(`${server.url}/#board?size=8`);
    await answers(page, /6 moves\s+from a1 to h8/);
    const at = await survey(page, 8);

    await drag(page, at(7, 7), at(1, 1));
    await answers(page, /4 moves\s+from a1 to b2/);
    await drag(page, at(1, 2), at(2, 1));
    await answers(page, /Unreachable\s+No path leads from a1 to b2/);
    await drag(page, at(1, 2), at(2, 1));
    await answers(page, '4 moves');
    await drag(page, at(0, 0), at(3, 2));
    await answers(page, /1 move\s+from c4 to b2/);
    await page.getByRole('link', { name: 'History' }).click();
    await page.getByText('4 of 4 records').waitFor();
    await page.getByRole('link', { name: 'Board', exact: true }).click();
    await answers(page, 'from c4 to b2');

    const records = await server.records('input request { clientName }');
    // Erasing the traps gave a question whose answer was still in memory.
    expect(records).toHaveLength(4);
    expect(records[2].input.traps).toContainEqual({ row: 2, col: 1 });
    expect(records[3].request.clientName).toBe('explorer');
  });

  it('walks the knight along the path, unless motion is reduced', async () => {
    const server = await startTestServer();
    const moving = await visit(server.url, { reducedMotion: 'no-preference' });
    await moving.locator('.piece.traveller').waitFor();

    const still = await visit(server.url);
    await answers(still, '6 moves');
    await expect.poll(() => still.getByRole('button', { name: 'Play' }).count()).toBe(1);
    await still.getByRole('slider', { name: 'Move' }).press('End');
    await shows(still.locator('.steps [aria-current]'), 'h8');
  });

  it('follows the flag and shades each reach from one distance map', async () => {
    const server = await startTestServer();
    const page = await visit(`${server.url}/#board?show=distances`);
    await answers(page, /64 squares\s+within 6 moves of a1/);
    await shows(page.getByRole('figure', { name: 'Legend' }), '6 moves');
    const at = await survey(page, 8);
    await drag(page, at(7, 7), at(1, 1));
    await page.getByText('The flag on b2 is 4 moves away').waitFor();

    await page.getByRole('radio', { name: 'Reach' }).click();
    await answers(page, /12 squares\s+within 2 moves/);
    await page.getByRole('slider').press('ArrowLeft');
    await answers(page, /3 squares\s+within 1 move/);
    await page.getByRole('slider').press('End');
    await answers(page, '64 squares');

    const kinds = (await server.records('kind')).map(({ kind }: { kind: string }) => kind);
    expect(kinds).toEqual(['DISTANCE_MAP', ...Array(3).fill('REACHABLE_COUNT')]);
  });

  it('works by keyboard, and goes back a step with the browser', async () => {
    const server = await startTestServer();
    const page = await visit(server.url);
    await answers(page, '6 moves');
    const board = page.getByRole('application');

    for (const key of ['ArrowUp', 'ArrowRight', 'e']) await board.press(key);
    await answers(page, /4 moves\s+from a1 to b2/);
    for (const key of ['ArrowRight', 'Space']) await board.press(key);
    await shows(page.locator('.readout'), 'c2 · trap');
    await page.goBack();
    await page.getByText('Traps: 6').waitFor();
  });

  it('zooms and pans without asking', async () => {
    const server = await startTestServer();
    const page = await visit(`${server.url}/#board?size=infinite`);
    await answers(page, '6 moves');
    const knight = page.locator('.piece.start');
    const before = (await knight.boundingBox())!;

    await page.getByRole('radio', { name: 'Pan' }).click();
    await drag(page, [300, 500], [350, 500]);
    await expect.poll(async () => Math.round((await knight.boundingBox())!.x - before.x)).toBe(50);
    await press(page, 'Zoom in');
    await expect
      .poll(async () => (await knight.boundingBox())!.width)
      .toBeGreaterThan(before.width);
    await press(page, 'To start');

    await expect.poll(() => knight.boundingBox()).toEqual(before);
    expect(await server.records('id')).toHaveLength(1);
  });

  it('loads a pasted map, and says what is wrong with a bad one', async () => {
    const server = await startTestServer();
    const page = await visit(server.url);
    await answers(page, '6 moves');
    await press(page, 'Paste a map');
    await page.getByRole('textbox', { name: 'Trap map' }).fill('...\n.?.');
    await shows(page.getByRole('alert'), 'The map has "?" at line 2, cell 2');

    await page.getByRole('textbox', { name: 'Trap map' }).fill('1,0,0,0\n0,0,0,0\n0,0,0,1');
    await press(page, 'Load map');
    await answers(page, 'from b1 to c3');

    await press(page, 'Paste a map');
    await page.getByRole('textbox', { name: 'Trap map' }).fill('4 3\n.K.*\n.*..\nH...');
    await press(page, 'Load map');
    await answers(page, 'from b1 to a3');
  });

  it('keeps a pasted position whole, wherever its ends go', async () => {
    const server = await startTestServer();
    const page = await visit(server.url);
    await answers(page, '6 moves');
    const at = await survey(page, 8);
    const fen = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR';
    const asksAsTheApi = async (field: string, ends: string) => {
      await server.query(`{ ${field}(fen: "${fen}", ${ends}) { summary } }`);
      const [fromPage, direct] = (await server.records('inputHash')).slice(-2);
      expect(fromPage).toEqual(direct);
    };

    await press(page, 'Paste a map');
    await page
      .getByRole('textbox', { name: 'Trap map' })
      .fill(`https://lichess.org/analysis/${fen}_w_KQkq_-_0_1`);
    await press(page, 'Load map');
    await answers(page, 'from a1 to h8 on 8×8 with 30 traps');
    await enter(page, 'Start', 'g1');
    await enter(page, 'End', 'e5');
    await answers(page, 'from g1 to e5 on 8×8 with 31 traps');

    await drag(page, at(0, 6), at(0, 1));
    await drag(page, at(4, 4), at(6, 3));
    await answers(page, 'from b1 to d7');
    await reloadAndSolve(page);
    await answers(page, 'from b1 to d7');
    await asksAsTheApi('shortestPath', 'start: { name: "b1" }, end: { name: "d7" }');

    await page.getByRole('radio', { name: 'Distances' }).click();
    await answers(page, /33 squares\s+within \d moves of b1/);
    await asksAsTheApi('distanceMap', 'start: { name: "b1" }');
    await page.getByText('Traps: 32').waitFor();
  });

  it('shows refusals plainly, and recovers', async () => {
    const server = await startTestServer();
    const page = await visit(`${server.url}/#board?size=8`);
    await enter(page, 'End', 'z99');
    await shows(
      page.getByRole('alert'),
      'end "z99" is off the 8x8 board. Its squares run from a1 to h8.',
    );
    await enter(page, 'End', 'c2');
    await answers(page, '1 move');
    await enter(page, 'Size', 'large');
    await shows(page.getByRole('alert'), 'Such as 8, 6x10 or infinite.');
  });

  it('sends many traps as a map, and shares them in a link', async () => {
    const server = await startTestServer();
    const page = await visit(`${server.url}/#board?size=500`);
    await answers(page, '334 moves');
    await press(page, 'Scatter');
    await expect.poll(() => server.records('id')).toHaveLength(2);
    await press(page, 'Copy link');
    await answers(await visit(await clipboard(page)), 'a1 to sf500');

    const [, scattered, shared] = await server.records('inputHash request { variables }');
    expect(scattered.request.variables.trapMap).toHaveLength(500);
    expect(shared.inputHash).toBe(scattered.inputHash);
  });

  it('moves a window along a huge path without another record', async () => {
    const server = await startTestServer();
    const page = await visit(`${server.url}/#board?size=1000000000`);
    await answers(page, '666,666,666 moves');
    await page.getByRole('slider', { name: 'Move' }).press('End');
    await shows(page.locator('.steps [aria-current]'), '999999999, 999999999');
    await page.locator('.piece.end').waitFor();
    await page.getByRole('slider', { name: 'Move' }).press('Home');
    await page.locator('.piece.start').waitFor();

    expect(await server.records('id')).toHaveLength(1);
  });

  it('counts on the infinite board once for each slide', async () => {
    const server = await startTestServer();
    const page = await visit(`${server.url}/#board?size=infinite&show=reach&k=1`);
    await answers(page, '9 squares');
    const { x, y, width } = (await page.getByRole('slider').boundingBox())!;
    await drag(page, [x + 8, y + 8], [x + width, y + 8]);
    await answers(page, 'within 100 moves');
    await page.getByRole('slider').blur();

    expect(await server.records('kind')).toHaveLength(2);
  });

  it('says that an end is off the board, over a distance map too', async () => {
    const page = await visit(`${(await startTestServer()).url}/#board?show=distances`);
    await answers(page, '6 moves');
    await enter(page, 'End', 'z99');
    await shows(page.getByRole('alert'), 'The end z99 is off the 8x8 board.');
  });

  it('offers to ask again after a passing failure', async () => {
    const server = await startTestServer();
    await sql(server.database, 'ALTER TABLE computation RENAME TO elsewhere');
    const page = await visit(server.url);
    await shows(page.getByRole('alert'), 'The history is unavailable');
    await sql(server.database, 'ALTER TABLE elsewhere RENAME TO computation');
    await press(page, 'Try again');
    await answers(page, '6 moves');
    expect(await server.records('id')).toHaveLength(1);
  });
});
