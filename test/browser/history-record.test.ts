import { describe, expect, it } from 'vitest';
import { idOf, linesOf } from '../support/histories.js';
import { startTestServer } from '../support/server.js';
import { violationsOn } from './axe.js';
import { clipboard, enter, shows, visit } from './browser.js';
import { partsOf } from './history.js';

const ENDS = 'start: { name: "a1" }, end: { name: "h8" }';

async function open(url: string, sequence = 1) {
  const parts = partsOf(await visit(`${url}/#history?record=${sequence}`));
  const { page, record } = parts;
  return {
    ...parts,
    squares: () => record.getByRole('list', { name: 'Path' }).getByRole('listitem').allInnerTexts(),
    /** Reads the colour of a square of an 8x8 board, left of its middle and clear of any mark. */
    colourAt: (row: number, col: number) =>
      record
        .locator('canvas')
        .evaluate(
          (canvas: HTMLCanvasElement, [x, y]) =>
            canvas.getContext('2d')!.getImageData(x!, y!, 1, 1).data.slice(0, 3).join(),
          [29 + 27.75 * col + 3, 246 - 27.75 * (row + 0.5)],
        ),
    markers: () =>
      record.locator('.piece').evaluateAll((all) => all.map(({ classList }) => classList[1])),
    goTo: (number: number) => enter(page, 'Go to record', String(number)),
  };
}

describe('a record', () => {
  it('shows its question, answer, path, id and variables, and makes no record', async () => {
    const server = await startTestServer();
    const { path, computationId } = await server.ask(
      `query ($trap: SquareInput!) { shortestPath(${ENDS}, traps: [$trap]) { computationId path { name } } }`,
      { trap: { name: 'c2' } },
    );
    const [{ hash, input }] = await server.records('hash input');
    const { page, record, colourAt, markers, squares, button } = await open(server.url);

    await shows(record, /^Record 1\s+Close\s+Shortest path: a1 to h8 on 8x8, 1 trap\s+6 moves/);
    await expect.poll(squares).toEqual(path.map(({ name }: any) => name));
    // Rank 1 is at the bottom.
    await expect.poll(() => colourAt(1, 2)).toBe('6,9,15');
    await expect.poll(markers).toEqual(['start', 'end']);
    await shows(record, computationId);
    await button('Copy variables').click();
    await expect.poll(() => clipboard(page)).toBe(JSON.stringify(input));

    expect(await record.innerText()).not.toContain(hash);
    await record.getByText('Hashes').click();
    await record.getByText('The request as it was sent').click();
    await shows(record, new RegExp(`trap: {"name":"c2"}.*${hash}`, 's'));
    expect(await violationsOn(page)).toEqual([]);
    expect(await server.records('id')).toHaveLength(1);
  });

  it('draws a path of millions of moves, an infinite board and a map, a part at a time', async () => {
    const server = await startTestServer();
    const last = 999_999_999;
    const trapMap = Array.from({ length: 60 }, (_, row) => (row % 2 ? '.' : '#').repeat(60));
    for (const question of [
      `board: { size: ${last + 1} }, start: { row: 0, col: 0 }, end: { row: ${last}, col: ${last} }`,
      'board: { infinite: true }, start: { row: -5, col: -5 }, end: { row: -4, col: -3 }',
      `trapMap: ${JSON.stringify(trapMap)}, start: { name: "a2" }, end: { name: "b4" }`,
    ]) {
      await server.ask(`{ shortestPath(${question}) { moves } }`);
    }
    const { record, markers, squares, button, goTo } = await open(server.url);

    await shows(record, '1 to 40 of 666,666,667');
    await expect.poll(markers).toEqual(['start']);
    await button('Last stretch of the path').click();
    await expect.poll(async () => (await squares()).at(-1)).toBe(`${last}, ${last}`);
    await expect.poll(markers).toEqual(['end']);

    await goTo(2);
    await expect.poll(squares).toEqual(['-5, -5', '-4, -3']);
    await expect.poll(markers).toEqual(['start', 'end']);

    await goTo(3);
    await expect.poll(squares).toEqual(['a2', 'b4']);
    expect(await server.records('id')).toHaveLength(3);
  });

  it('shows the stored answer of each other kind, and why a question cannot be reopened', async () => {
    const server = await startTestServer();
    const cases = [
      ['reachableCount(start: { name: "a1" }, maxMoves: 1)', 'count: "3"'],
      ['distanceMap(start: { name: "a1" })', 'layers: [1,2,9,20,21,10,1]'],
      ['distanceTable(from: [{ name: "a1" }], to: [{ name: "h8" }])', 'distances: [[6]]'],
      ['dialerCount(length: 7)', 'count: "1256"'],
      ['dialerNumbers(length: 2, limit: 2)', 'numbers: ["04","06"]'],
      [`pathCount(${ENDS}, modulus: 100)`, /cannot be reopened.*count: "8"/s],
      [`allShortestPaths(${ENDS}, limit: 2)`, /first path.*a1\s+c2.*h8.*total: "108"/s],
      ['shortestRoute(start: { name: "a1" }, stops: [{ name: "c5" }])', /a1\s+b3\s+c5/],
      [`checkPath(${ENDS}, path: [{ name: "a1" }, { name: "a2" }])`, /a1\s+a2.*legal: false/s],
      ['staircaseCount(stairs: 10, steps: [1, 2])', 'count: "89"'],
      ['elementSpellings(text: "Fe")', 'spellings: ["Fe"]'],
      ['dialerCount(length: 0)', /Bad user input\s+The caller was told: length must be/],
    ] as const;
    for (const [field] of cases) await server.query(`{ ${field} { summary } }`);
    const { record, goTo } = await open(server.url);
    for (const [index, [, shown]] of cases.entries()) {
      await goTo(index + 1);
      await shows(record, shown);
    }
    expect(await server.records('id')).toHaveLength(cases.length);
  });

  it('does not take a timeout for an answer that its replay disagrees with', async () => {
    const lines = linesOf(2, (record) =>
      record.entry.sequence === 1
        ? {
            ...record,
            entry: { ...record.entry, status: 'FAILED', summary: null },
            outcome: { error: { code: 'TIMEOUT', message: 'It took too long.' } },
          }
        : { ...record, outcome: { count: '5' } },
    );
    const { record, row, button, link, goTo } = await open((await startTestServer({ lines })).url);
    await button('Replay').click();
    await shows(record.getByRole('status'), 'Nothing to compare: the original did not finish');
    await shows(row(3), /squares\s+Replay/);
    await link('record 3').click();
    await shows(record, 'A replay of record 1. Nothing to compare');

    await goTo(2);
    await button('Replay').click();
    await shows(record.getByRole('status'), 'Different: the two disagree.');
    await shows(row(4), 'Different replay');
  });

  it('is listed and found as a replay even if it did not finish', async () => {
    const lines = linesOf(2, (record) =>
      record.entry.sequence === 2
        ? {
            ...record,
            entry: { ...record.entry, status: 'FAILED', summary: null, replayOf: idOf(1) },
            outcome: { error: { code: 'TIMEOUT', message: 'It took too long.' } },
          }
        : record,
    );
    const { url } = await startTestServer({ lines });
    const { row, lists } = partsOf(await visit(`${url}/#history?text=Replay`));
    await lists(2, 2);
    await shows(row(2), /Timeout\s+Replay/);
  });
});
