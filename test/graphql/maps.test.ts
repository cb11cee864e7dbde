import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { definitionOf } from '../../src/service/kinds/index.js';
import { runCommand } from '../support/command.js';
import { fileOf } from '../support/fixtures.js';
import { at, computation, shortestPath } from '../support/operations.js';
import { rechain } from '../support/oracles/chain.js';
import { startSharedServer } from '../support/server.js';

const fixture = (name: string) => readFileSync(`test/support/fixtures/${name}`, 'utf8');

const recompute = (file: string) => runCommand(['verify', '--recompute', '--file', file]);
const recordsOf = (name: string) =>
  fixture(name)
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

const shared = await startSharedServer();

async function inputOf(variables: object) {
  const { computationId: id } = await shared.ask(shortestPath('computationId'), variables);
  return shared.ask(computation('input inputHash'), { id });
}

describe('a map file', () => {
  it('is the same question as its board, or is refused for its true cause', async () => {
    const { refusal } = shared;
    const cases = Object.entries<any>(JSON.parse(fixture('maps/expected.json')));
    expect(cases).toHaveLength(37);
    for (const [file, { legend, board, start, end, refusal: cause }] of cases) {
      const text = fixture(`maps/${file}`);
      const given = /\.(fen|epd)$/.test(file) ? { fen: text } : { trapMap: [text], legend };
      if (cause !== undefined) {
        const ends = { start: at(0, 0), end: at(2, 1) };
        expect((await refusal(shortestPath(), { ...given, ...ends })).message).toContain(cause);
        continue;
      }
      // An end that the file does not mark is put on a free square.
      const row = board.findIndex((cells: string) => cells.includes('.'));
      const free = at(row, board[row].indexOf('.'));
      const unmarked = { start: start ? null : free, end: end ? null : free };
      expect(await inputOf({ ...given, ...unmarked }), file).toEqual(
        await inputOf({ trapMap: board, start: start ?? free, end: end ?? free }),
      );
    }
  });
});

describe('a legend', () => {
  it('is taken by every field that takes a board', async () => {
    const map =
      'trapMap: "@--W\\n-W--\\n---$", legend: { free: "-", traps: "W", start: "@", end: "$" }';
    const { data } = await shared.query(`{
      reachableCount(${map}, maxMoves: 1) { count }
      distanceMap(${map}) { layers }
      shortestPath(${map}) { moves }
      pathCount(${map}) { moves }
      allShortestPaths(${map}) { moves }
      shortestRoute(${map}, stops: []) { moves }
      checkPath(${map}) { movesLeft }
    }`);
    const plain = await shared.ask('{ distanceMap(trapMap: ["S..#", ".#..", "...."]) { layers } }');
    expect(data).toEqual({
      reachableCount: { count: '3' },
      distanceMap: plain,
      shortestPath: { moves: 3 },
      pathCount: { moves: 3 },
      allShortestPaths: { moves: 3 },
      shortestRoute: { moves: 3 },
      checkPath: { movesLeft: 3 },
    });
  });

  it('may list 500 symbols of 100 characters, but no more', async () => {
    const ask = (traps: string[]) =>
      shared.query(shortestPath('moves'), { trapMap: ['S,.,.', '.,.,E'], legend: { traps } });
    const symbols = Array.from({ length: 500 }, (_, index) => String(index).padStart(100, 'w'));
    expect((await ask(symbols)).data).toEqual({ shortestPath: { moves: 1 } });
    for (const traps of [[...symbols, 'w'], ['w'.repeat(101)]]) {
      expect((await ask(traps)).errors).toMatchObject([
        { message: expect.stringContaining('legend may list at most 500 symbols') },
      ]);
    }
  });

  it('with otherwise is told to name the marks that it takes', async () => {
    const legend = { free: ['.'], otherwise: 'TRAP' };
    const { message } = await shared.refusal(shortestPath(), { trapMap: ['S..', '..E'], legend });
    expect(message).toContain('name its mark in legend, as in { start: "S" }');
  });

  it('or a board gives its own reading to a large map that fields share', async () => {
    const wall = Array(30).fill('W').join(' ');
    const map = [wall, ...Array(28).fill(`W${' '.repeat(57)}W`), wall];
    const field = (args: string) =>
      `reachableCount(trapMap: $map, start: { name: "c3" }, maxMoves: 99, ${args}) { count }`;
    const { data, errors } = await shared.query(
      `query ($map: [String!]) {
        walled: ${field('legend: { traps: "W" }')}
        wide: ${field('legend: { traps: "W" }, board: { rows: 30, cols: 59 }')}
        open: ${field('legend: { free: "W" }')}
        unnamed: ${field('')}
      }`,
      { map },
    );
    expect(data).toEqual({
      walled: { count: String(28 * 28) },
      wide: { count: String(28 * 57 + 2 * 29) },
      open: null,
      unnamed: null,
    });
    expect(errors).toHaveLength(2);
    // The fields are read on different threads, so their errors may come in either order.
    expect(Object.fromEntries(errors!.map(({ path, message }) => [path[0], message]))).toEqual({
      open: expect.stringContaining('is ragged'),
      unnamed: expect.stringContaining('has "W" at line 1'),
    });
  });
});

describe('a move that says which knight makes it', () => {
  it.each([
    [{ size: 8 }, at(1, 3)],
    [{ size: 56 }, at(1, 55)],
  ])('on %j is %j', async (board, end) => {
    const { input } = await inputOf({ board, start: { name: 'N1f3' }, end: { name: 'Nbd2' } });
    expect(input).toMatchObject({ start: at(2, 5), end });
  });
});

describe('a keypad whose legend names its digits', () => {
  const COUNT = `query ($free: [String!]) {
    pathCount(trapMap: ["123", "456", "789", "*0#"], legend: { free: $free, traps: ["*", "#"] }, moves: 6) { count }
  }`;

  it('dials 1256 numbers, and is refused if 0 and 1 are left out', async () => {
    expect(await shared.ask(COUNT, { free: [...'0123456789'] })).toEqual({ count: '1256' });
    const { message } = await shared.refusal(COUNT, { free: [...'23456789'] });
    expect(message).toContain('Name "1", "0" in legend');
  });
});

describe('a mark', () => {
  it.each([...'ABGHK'])(
    '%s that stands alone must be an end of the question, or be named',
    async (mark) => {
      const trapMap = ['....', `..${mark}.`, '....', '....'];
      const corners = { trapMap, start: at(0, 0), end: at(3, 3) };
      expect((await shared.refusal(shortestPath(), corners)).message).toContain(`a lone "${mark}"`);
      const movesOf = async (args: object) => (await shared.ask(shortestPath('moves'), args)).moves;
      expect(await movesOf({ ...corners, legend: { free: [mark] } })).toBe(2);
      expect(await movesOf({ ...corners, end: at(1, 2) })).toBe(1);
      expect(await movesOf({ trapMap, ['AK'.includes(mark) ? 'end' : 'start']: at(0, 0) })).toBe(1);
    },
  );

  it.each([
    ['S..', '...'],
    ['...', '..E'],
    ['A..', '..B'],
  ])('in %s over %s needs no legend', async (...trapMap) => {
    const { input } = await inputOf({ trapMap, start: at(0, 1), end: at(1, 1) });
    expect(input).not.toHaveProperty('traps');
  });

  it('gives way to an argument, and is then a free square', async () => {
    expect((await inputOf({ trapMap: ['S.#', '..E'], start: at(1, 0) })).input).toEqual({
      board: { rows: 2, cols: 3 },
      start: at(1, 0),
      end: at(1, 2),
      traps: [at(0, 2)],
    });
  });

  it('of the end is no part of a question that has no end', async () => {
    const { query, records } = await shared.fromNow();
    const { data } = await query(`{
      reachableCount(trapMap: ["S..", "..E"], maxMoves: 1) { count }
      distanceMap(trapMap: ["S..", "..E"]) { layers }
    }`);
    expect(data).toEqual({ reachableCount: { count: '2' }, distanceMap: { layers: [1, 1] } });
    for (const { input } of await records('input')) expect(input).not.toHaveProperty('end');
  });
});

describe('a position', () => {
  const PLACEMENT = '4k3/8/8/8/8/2p5/P7/1N2K3';
  const named = (...names: string[]) => names.map((name) => ({ name }));

  it.each([
    PLACEMENT,
    ` ${PLACEMENT} w - - 0 1\n`,
    `[FEN "${PLACEMENT} b - - 3 40"]`,
    `${PLACEMENT}_w_-_-_0_1`,
  ])('%j has its pieces as traps, but for those on the two ends', async (fen) => {
    const ends = { start: { name: 'Nb1' }, end: { name: 'Nxc3' } };
    expect(await inputOf({ fen, ...ends })).toEqual(
      await inputOf({ start: at(0, 1), end: at(2, 2), traps: named('e8', 'a2', 'e1') }),
    );
  });

  it('adds up with traps and a map', async () => {
    const trapMap = ['.S......', ...Array(6).fill('........'), '#......E'];
    expect(await inputOf({ fen: PLACEMENT, trapMap, traps: named('d4', 'e1') })).toEqual(
      await inputOf({
        start: at(0, 1),
        end: at(7, 7),
        traps: named('e8', 'a2', 'e1', 'c3', 'a8', 'd4'),
      }),
    );
  });
});

describe('distanceMap', () => {
  it('maps a board of 1024 by 1024', async () => {
    const { ask } = shared;
    const { distances } = await ask(
      '{ distanceMap(board: { size: 1024 }, start: { name: "a1" }) { distances } }',
    );
    expect([distances.length, distances[1023].length, distances[1023][1023]]).toEqual([
      1024, 1024, 682,
    ]);
  });
});

describe('a history of solver version 1', () => {
  // The fixture holds each map file, a board then too large to map, and a move with a check sign.
  const FILE = 'format-1-maps.jsonl';

  it('passes --recompute, which counts apart the refusals that no longer stand', async () => {
    const { status, stdout } = await recompute(resolve('test/support/fixtures', FILE));
    expect(stdout).toContain('9 identical, 0 equivalent, 0 different.');
    expect(stdout).toContain('judged otherwise now: 11.');
    expect(status).toBe(0);
  });

  it('does not excuse a refusal that names the present version', async () => {
    const records = recordsOf(FILE);
    for (const { entry } of records) entry.solverVersion = definitionOf(entry.kind).solverVersion;
    const { status, stdout } = await recompute(fileOf(rechain(records).join('\n')));
    expect([status, stdout]).toEqual([1, expect.stringContaining('11 different')]);
  });
});

describe('a history of the second release', () => {
  // The fixture holds a board in each form that the release read, then texts it misread or refused.
  const FILE = 'format-1-forms.jsonl';

  it('passes --recompute', async () => {
    const { status, stdout } = await recompute(resolve('test/support/fixtures', FILE));
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/ 0 different\..*otherwise now: [1-9]/s),
    ]);
  });
});
