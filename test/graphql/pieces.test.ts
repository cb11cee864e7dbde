import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { runCommand } from '../support/command.js';
import { at, computation, replay } from '../support/operations.js';
import { startSharedServer } from '../support/server.js';

const { ask, refusal, database } = await startSharedServer({ timeoutMs: 170_000 });

const PUBLISHED = JSON.parse(readFileSync('test/support/published-pieces.json', 'utf8'));
/** Writes a value as a GraphQL literal. */
const literal = (args: object) =>
  JSON.stringify(args)
    .replace(/"(\w+)":/g, '$1:')
    .slice(1, -1);
const leaps = (rows: number, cols: number) =>
  `piece: { leaps: [{ rows: ${rows}, cols: ${cols} }] }`;
const named = (...names: string[]) => `[${names.map((name) => `{ name: "${name}" }`).join(' ')}]`;
const A1 = 'start: { name: "a1" }';
const ENDS = `${A1}, end: { name: "h8" }`;
const MAY_STAY = 'piece: { leaps: [{ rows: 1, cols: 2 }, { rows: 0, cols: 0 }] }';
const table = (from: string[], to: string[], rest = '') =>
  `distanceTable(from: ${named(...from)}, to: ${named(...to)} ${rest})`;

async function recordOf(field: string) {
  const { computationId: id } = await ask(`{ ${field} { computationId } }`);
  return { id, ...(await ask(computation('input inputHash outcomeHash inputSummary'), { id })) };
}
const hashesOf = (field: string) =>
  recordOf(field).then(({ inputHash, outcomeHash }) => [inputHash, outcomeHash]);

describe('published answers', () => {
  it.each<any>(PUBLISHED)('$source', async ({ field, oneWay, cases }) => {
    const piece = oneWay && { oneWay: oneWay.map(([rows, cols]: number[]) => ({ rows, cols })) };
    const square = (pair?: [number, number]) => pair && at(...pair);
    for (const { size, start, end, stops, traps, ...expected } of cases) {
      const args = {
        board: { size },
        piece,
        start: square(start),
        end: square(end),
        stops: stops?.map(square),
        traps: traps?.map(square),
      };
      expect(await ask(`{ ${field}(${literal(args)}) { ${Object.keys(expected)} } }`)).toEqual(
        expected,
      );
    }
  });
});

describe('a question', () => {
  it('for the knight is the same however the knight is written', async () => {
    const plain = await hashesOf(`shortestPath(${ENDS})`);
    for (const piece of [
      leaps(1, 2),
      leaps(-2, 1),
      'piece: null',
      'piece: { leaps: [{ rows: 2, cols: 1 }], oneWay: [{ rows: 1, cols: -2 }] }',
    ]) {
      expect(await hashesOf(`shortestPath(${ENDS}, ${piece})`)).toEqual(plain);
    }
  });

  it('for the best order is the same however its stops are listed', async () => {
    expect(await hashesOf(`shortestRoute(${A1}, stops: ${named('h8', 'c3', 'h1', 'c3')})`)).toEqual(
      await hashesOf(`shortestRoute(${A1}, stops: ${named('c3', 'h1', 'h8')}, inOrder: false)`),
    );
  });

  it('to judge a path is the same with no stops as with none given', async () => {
    expect(await hashesOf(`checkPath(${ENDS}, stops: [], inOrder: true)`)).toEqual(
      await hashesOf(`checkPath(${ENDS})`),
    );
  });

  it('for a table keeps the order and the repeats of its squares', async () => {
    const { distances } = await ask(`{ ${table(['h8', 'a1', 'h8'], ['b3', 'a1'])} { distances } }`);
    expect(distances).toEqual([
      [5, 6],
      [1, 0],
      [5, 6],
    ]);
  });

  it.each([
    [`shortestPath(${ENDS}, ${leaps(3, 1)})`, 'a1 to h8 on 8x8, as a camel', '5 moves'],
    [
      `reachableCount(${A1}, maxMoves: 1, ${leaps(1, 5)})`,
      'a1 within 1 move on 8x8, as a (1,5) leaper',
      '3 squares',
    ],
    [
      `distanceMap(${A1}, piece: { oneWay: [{ rows: 1, cols: 0 }] })`,
      'from a1 on 8x8, as a piece of 1 move',
      '8 squares within 7 moves',
    ],
    [
      `pathCount(${ENDS}, ${leaps(0, 1)})`,
      'a1 to h8 in the fewest moves on 8x8, as a wazir',
      '3432 paths of 14 moves',
    ],
    [
      `allShortestPaths(${ENDS}, ${leaps(1, 1)})`,
      'a1 to h8 on 8x8, as a ferz, 100 at offset 0',
      '1 of 1 path of 7 moves',
    ],
    [
      `shortestRoute(${A1}, end: { name: "a1" }, stops: ${named('b3', 'c2')}, inOrder: true)`,
      'a1 to a1 by 2 stops in order on 8x8',
      '4 moves',
    ],
    [
      `shortestRoute(${A1}, stops: ${named('b3')}, traps: ${named('b3')})`,
      'a1 by 1 stop on 8x8, 1 trap',
      'unreachable',
    ],
    [`checkPath(${ENDS})`, '0 moves from a1 towards h8 on 8x8', 'legal, 6 moves left'],
    [
      `checkPath(end: { name: "b3" }, path: ${named('a1', 'b3')})`,
      '1 move from a1 towards b3 on 8x8',
      'optimal',
    ],
    [
      `checkPath(end: { name: "b3" }, path: ${named('a1', 'c2')})`,
      '1 move from a1 towards b3 on 8x8',
      'legal, move 1 wasted, 2 moves left',
    ],
    [
      `checkPath(${ENDS}, path: ${named('a1', 'z9')})`,
      '1 move from a1 towards h8 on 8x8',
      'move 1 is illegal',
    ],
    [
      `checkPath(path: ${named('e4', 'c5')}, stops: ${named('d7', 'c5')})`,
      '1 move from e4 by 2 stops on 8x8',
      'legal, 1 move left',
    ],
    [
      `checkPath(${ENDS}, stops: ${named('b3')}, inOrder: true, traps: ${named('b3')})`,
      '0 moves from a1 towards h8 by 1 stop in order on 8x8, 1 trap',
      'legal, no route left',
    ],
    [
      `checkPath(${ENDS}, path: ${named('a1', 'a1')}, ${MAY_STAY})`,
      '1 move from a1 towards h8 on 8x8, as a (0,0) (1,2) leaper',
      'legal, move 1 wasted, 6 moves left',
    ],
    [table(['a1'], ['h8']), 'a1 to h8 on 8x8', '1 distance of up to 6 moves'],
    [
      table(['a1', 'a1'], ['c2', 'b3', 'a1'], `traps: ${named('c2')}`),
      '2 squares to 3 squares on 8x8, 1 trap',
      '4 distances of up to 1 move, 2 unreachable',
    ],
    [table(['a1'], ['b2'], 'board: { size: 3 }'), 'a1 to b2 on 3x3', 'unreachable'],
  ])('%s is recorded and replayed', async (field, inputSummary, summary) => {
    const record = await recordOf(field);
    const { original, outcome } = await ask(replay('outcome original { result { summary } }'), {
      id: record.id,
    });
    expect([record.inputSummary, original.result.summary, outcome]).toEqual([
      inputSummary,
      summary,
      'IDENTICAL',
    ]);
  });

  it('has its squares read back from the stored outcome', async () => {
    const stored = async (field: string, fragment: string) =>
      (await ask(computation(`result { ... on ${fragment} }`), await recordOf(field))).result;
    const names = (...list: string[]) => list.map((name) => ({ name }));
    const wide =
      'piece: { leaps: [{ rows: 0, cols: 1 }, { rows: 1, cols: 2 }, { rows: 3, cols: 4 }] }';
    expect(
      await stored(
        `allShortestPaths(${ENDS}, ${wide})`,
        'AllShortestPathsResult { paths { name } }',
      ),
    ).toEqual({
      paths: [names('a1', 'e4', 'h8'), names('a1', 'd5', 'h8')],
    });
    expect(
      await stored(
        `shortestRoute(${A1}, stops: ${named('c5', 'b3')})`,
        'ShortestRouteResult { reachable stops { name } path(offset: 1) { name } }',
      ),
    ).toEqual({ reachable: true, stops: names('b3', 'c5'), path: names('b3', 'c5') });
    expect(
      await stored(`checkPath(${ENDS})`, 'CheckPathResult { bestNext { name } firstIllegalMove }'),
    ).toEqual({
      bestNext: names('c2', 'b3'),
      firstIllegalMove: null,
    });
  });
});

describe('a position', () => {
  const QUEEN = 'fen: "8/8/8/3q4/8/8/8/7N", start: { name: "h1" }, avoidAttacksBy: BLACK';

  it('has its attacked squares as traps, just as if they were listed', async () => {
    const attacked =
      'd1 d2 d3 d4 d5 d6 d7 d8 a5 b5 c5 e5 f5 g5 h5 a2 b3 c4 e6 f7 g8 a8 b7 c6 e4 f3 g2';
    expect(await hashesOf(`distanceMap(${QUEEN})`)).toEqual(
      await hashesOf(`distanceMap(start: { name: "h1" }, traps: ${named(...attacked.split(' '))})`),
    );
  });

  it.each([
    ['a piece on the end may be taken', '8/8/8/8/8/1r6/8/N7', 'b3', 1],
    ['unless it is defended', '8/8/8/8/2p5/1r6/8/N7', 'b3', -1],
    ['and it still attacks', '8/8/8/8/8/8/1r6/N7', 'b2', -1],
    ['the start shields nothing', '8/8/8/8/8/8/8/rN6', 'f1', -1],
    ['another piece does', '8/8/8/8/8/8/8/rNB5', 'f1', 2],
  ])('%s', async (_, fen, end, moves) => {
    const start = fen.includes('rN') ? 'b1' : 'a1';
    const field = `shortestPath(fen: "${fen}", start: { name: "${start}" }, end: { name: "${end}" }, avoidAttacksBy: BLACK)`;
    expect(await ask(`{ ${field} { moves } }`)).toEqual({ moves });
  });

  it('keeps its pieces as traps where a side of a table has several squares', async () => {
    const fen = 'fen: "8/8/8/8/8/1p6/8/N7"';
    expect(await ask(`{ ${table(['a1'], ['b3', 'c5'], fen)} { distances } }`)).toEqual({
      distances: [[-1, 4]],
    });
    expect((await refusal(`{ ${table(['a1', 'h8'], ['c5'], fen)} { summary } }`)).message).toMatch(
      /from, "a1", is a trap/,
    );
  });

  it('gives a table of one entry the answer of shortestPath, which may take a piece', async () => {
    const fen = 'fen: "8/8/8/3q4/8/8/8/N6N"';
    expect(await ask(`{ ${table(['h1'], ['d5'], fen)} { distances } }`)).toEqual({
      distances: [[4]],
    });
  });

  it('has no trap where a piece stands on a stop', async () => {
    const field = `shortestRoute(fen: "8/8/8/2p5/8/1p6/8/N7", ${A1}, stops: ${named('c5', 'b3')})`;
    expect(await ask(`{ ${field} { moves } }`)).toEqual({ moves: 2 });
  });
});

describe('each limit', () => {
  const HUGE = 'board: { infinite: true }';
  const LARGEST = `board: { size: 4096 }, traps: ${named('z99')}`;
  const row = (count: number) => Array.from({ length: count }, (_, col) => at(0, col));
  const oneWay = (count: number) =>
    literal({ piece: { oneWay: row(count).map(({ col }) => ({ rows: 1, cols: col })) } });
  const stops = (count: number, rest: string) =>
    `shortestRoute(${A1}, ${literal({ stops: row(count) })}, ${rest})`;
  const far = (cols: number) =>
    `shortestPath(${HUGE}, start: { row: -1000000000, col: 0 }, end: { row: 1000000000, col: ${cols} }, ${leaps(0, 1)})`;

  it.each([
    [
      `shortestPath(${ENDS}, ${oneWay(64)})`,
      `shortestPath(${ENDS}, ${oneWay(65)})`,
      /at most 64 moves, but has 65/,
    ],
    [
      `shortestPath(${ENDS}, ${leaps(1, 1e9)})`,
      `shortestPath(${ENDS}, ${leaps(1, -(2 ** 31))})`,
      /at most 1,000,000,000 squares/,
    ],
    [
      `shortestPath(${HUGE}, ${ENDS}, ${leaps(1, 8)})`,
      `shortestPath(${HUGE}, ${ENDS}, ${leaps(1, 9)})`,
      /at most 8 rows or columns, but one crosses 9/,
    ],
    [
      `reachableCount(${HUGE}, ${A1}, maxMoves: 9, ${oneWay(9)})`,
      `reachableCount(${HUGE}, ${A1}, maxMoves: 9, ${oneWay(10)})`,
      /at most 8 rows/,
    ],
    [
      `checkPath(board: { size: 2048 }, ${ENDS}, ${oneWay(2)})`,
      `checkPath(board: { size: 2049 }, ${ENDS}, ${oneWay(2)})`,
      /must be a leaper/,
    ],
    [
      `pathCount(${HUGE}, ${ENDS}, moves: 7, ${oneWay(20)})`,
      `pathCount(${HUGE}, ${ENDS}, ${oneWay(2)})`,
      /must be a leaper.*smaller board/,
    ],
    [
      `pathCount(${HUGE}, ${A1}, end: { row: 0, col: 2000 }, ${leaps(0, 8)})`,
      `pathCount(${HUGE}, ${A1}, end: { row: 0, col: 2008 }, ${leaps(0, 8)})`,
      /at most 250 moves, but these have 251/,
    ],
    [far(147_483_647), far(147_483_648), /2,147,483,648 moves, and may be at most 2,147,483,647/],
    [stops(18, HUGE), stops(19, HUGE), /at most 18 different squares, but lists 19. With inOrder/],
    [
      stops(1000, `${HUGE}, inOrder: true`),
      stops(1001, `${HUGE}, inOrder: true`),
      /at most 1,000 squares/,
    ],
    [
      stops(18, HUGE).replace('shortestRoute', 'checkPath'),
      stops(19, HUGE).replace('shortestRoute', 'checkPath'),
      /at most 18 different squares, but lists 19/,
    ],
    [
      stops(4, LARGEST),
      `shortestRoute(${LARGEST}, ${A1}, inOrder: true, ${literal({ stops: row(5).map(({ col }) => at(col % 2 ? 0 : 4000, 0)) })})`,
      /takes 5 searches of the board, and only 4 fit/,
    ],
    [
      stops(10, `${HUGE}, ${literal({ traps: row(500).map(({ col }) => at(9, col)) })}`),
      stops(11, `${HUGE}, ${literal({ traps: row(500).map(({ col }) => at(9, col)) })}`),
      /takes 22 searches of the board, and only 20 fit/,
    ],
    [
      `pathCount(${HUGE}, ${A1}, moves: 1, ${leaps(1, 200)})`,
      `pathCount(${HUGE}, ${A1}, moves: 1, ${leaps(1, 2000)})`,
      /at most 0 .* More would span over [\d,]+ squares\.$/,
    ],
  ])('%# admits what is within it, and says what would fit', async (within, past, message) => {
    expect(await ask(`{ ${within} { summary } }`)).toEqual({ summary: expect.any(String) });
    expect(await refusal(`{ ${past} { summary } }`)).toMatchObject({
      code: 'LIMIT_EXCEEDED',
      message: expect.stringMatching(message),
    });
  });

  it.each(['shortestRoute', 'checkPath'])(
    'lets %s have 1,000 near stops on a large board',
    async (field) => {
      const asked = stops(1000, `board: { size: 1000 }, ${leaps(0, 1)}, inOrder: true`);
      const { summary } = await ask(`{ ${asked.replace('shortestRoute', field)} { summary } }`);
      expect(summary).toContain('999 moves');

      const hops = literal({ stops: row(1000).map(({ col }) => at(1 - (col % 2), 2 * col + 2)) });
      const knight = `${field}(${LARGEST}, ${A1}, ${hops}, inOrder: true)`;
      expect((await ask(`{ ${knight} { summary } }`)).summary).toContain('1000 moves');
    },
  );

  it.each([
    ['from', [1000, 1], [1001, 1], '', /from may list at most 1,000 squares, but lists 1,001/],
    ['to', [1, 100_000], [1, 100_001], '', /to may list at most 100,000 squares/],
    ['entries', [1000, 1000], [1000, 1001], '', /at most 1,000,000 entries.*have 1,001,000/],
    ['searched entries', [10, 100], [10, 10_001], leaps(0, 1), /at most 100,000 entries/],
    [
      'searches',
      [20, 20],
      [21, 21],
      literal({ traps: row(500).map(({ col }) => at(9, col)) }),
      /takes 21 searches of the board, and only 20 fit.*fewer traps/,
    ],
  ])("on a table's %s admits what is within it", async (_, within, past, rest, message) => {
    const document = `query ($from: [SquareInput!]!, $to: [SquareInput!]!) {
      distanceTable(${HUGE}, from: $from, to: $to ${rest}) { summary }
    }`;
    const sized = ([from, to]: number[]) => ({ from: row(from!), to: row(to!) });
    expect((await ask(document, sized(within))).summary).toMatch(
      `${within[0]! * within[1]!} distances`,
    );
    expect(await refusal(document, sized(past))).toMatchObject({
      code: 'LIMIT_EXCEEDED',
      message: expect.stringMatching(message),
    });
  });

  it('on a path to check is 10,000 squares', async () => {
    const document = `query ($path: [SquareInput!]) { checkPath(${ENDS}, path: $path) { legal } }`;
    const path = (squares: number) => row(squares).map(({ col }) => at(col % 2, 2 * (col % 2)));
    expect(await ask(document, { path: path(10_000) })).toEqual({ legal: true });
    expect((await refusal(document, { path: path(10_001) })).message).toMatch(
      /at most 10,000 squares/,
    );
  });
});

describe('bad input', () => {
  it.each([
    [`shortestPath(${ENDS}, piece: {})`, /piece has no moves/],
    [`shortestPath(${ENDS}, ${leaps(0, 0)})`, /no moves that go anywhere/],
    [`shortestPath(${ENDS}, avoidAttacksBy: WHITE)`, /avoidAttacksBy needs fen/],
    [`shortestRoute(stops: [])`, /start is missing/],
    [`shortestRoute(${A1}, stops: ${named('j9')})`, /A square in stops "j9" is off the 8x8 board/],
    [`shortestRoute(${A1}, stops: [{ row: 1 }])`, /stops\[0\] has row but no col/],
    [`checkPath(${ENDS}, path: ${named('b3')})`, /path begins at "b3", but the start is "a1"/],
    [`checkPath(end: { name: "a1" }, path: [])`, /start is missing/],
    [`checkPath(${A1})`, /end is missing/],
    [`checkPath(${A1}, stops: [])`, /end is missing/],
    [`checkPath(${A1}, stops: ${named('j9')})`, /A square in stops "j9" is off the 8x8 board/],
    [table([], ['a1']), /from is empty/],
    [table(['a1'], []), /to is empty/],
    [table(['a1', 'j9'], ['a1']), /A square in from "j9" is off the 8x8 board/],
    [table(['a1'], ['j9']), /A square in to "j9" is off the 8x8 board/],
    [table(['a1'], ['b2', '?']), /to\[1\].name "\?" is not a square/],
    [table(['a1'], ['b3'], `traps: ${named('a1')}`), /from, "a1", is a trap/],
  ])('%s names its cause, in a record that replays alike', async (field, message) => {
    const error = await refusal(`{ ${field} { summary } }`);
    expect(error).toMatchObject({
      code: 'BAD_USER_INPUT',
      message: expect.stringMatching(message),
    });
    expect(await ask(replay(), { id: error.computationId })).toEqual({ outcome: 'IDENTICAL' });
  });
});

it('all of these records are recomputed alike', async () => {
  await ask(`{ checkPath(${ENDS}) { legal } }`);
  const { status, stdout } = await runCommand(['verify', '--recompute', '--database', database]);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/Recomputed: [1-9]\d* identical, 0 equivalent, 0 different/),
  ]);
});
