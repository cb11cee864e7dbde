import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { aliased } from '../support/client.js';
import { runCommand } from '../support/command.js';
import { replay } from '../support/operations.js';
import { countWalks } from '../support/oracles/counting.js';
import { startSharedServer, startTestServer } from '../support/server.js';

const A1 = 'start: { name: "a1" }';
const A1_H8 = `${A1}, end: { name: "h8" }`;
const INFINITE = `board: { infinite: true }, ${A1}`;
const to = (row: number, col: number) => `end: { row: ${row}, col: ${col} }`;
const upTo = (count: number) => Array.from({ length: count }, (_, i) => i + 1);

const TRIANGLE = upTo(7).flatMap((n) => upTo(n).map((k) => to(n - 1, k - 1)));
const PUBLISHED: Record<string, (index: number) => string> = {
  'OEIS A120399': (i) => `pathCount(board: { size: ${i + 1} }, ${A1}, ${to(i, i)})`,
  'OEIS A242591': (i) => `pathCount(${INFINITE}, ${TRIANGLE[i]})`,
  'OEIS A025599': (i) => `pathCount(${A1}, moves: ${i})`,
  'OEIS A182097': (i) => `staircaseCount(stairs: ${i}, steps: [2, 3])`,
};

const shared = await startSharedServer({ timeoutMs: 170_000 });

describe('counts', () => {
  it('are the published ones', async () => {
    const { query } = shared;
    const published = JSON.parse(readFileSync('test/support/published-counts.json', 'utf8'));
    expect(published.map(({ source }: any) => source)).toEqual(Object.keys(PUBLISHED));
    for (const { source, expected } of published) {
      const { data } = await query(
        aliased(expected.length, (i) => `${PUBLISHED[source]!(i)} { count }`),
      );
      expect(
        Object.values<any>(data).map(({ count }) => count),
        source,
      ).toEqual(expected);
    }
  });

  it("on the keypad are the dialer's", async () => {
    const { query } = shared;
    const keypad = 'trapMap: ["...", "...", "...", "#.#"]';
    for (const [length, rest] of [
      [1, ''],
      [7, ''],
      [3000, ''],
      [2 ** 31 - 1, 'modulus: "1000000000000000000000"'],
    ] as const) {
      const { data } = await query(`{
        any: pathCount(${keypad}, moves: ${length - 1}, ${rest}) { count }
        anyDialled: dialerCount(length: ${length}, ${rest}) { count }
        ends: pathCount(${keypad}, moves: ${length - 1}, ${A1}, ${to(3, 1)}, ${rest}) { count }
        endsDialled: dialerCount(length: ${length}, startDigit: 1, endDigit: 0, ${rest}) { count }
      }`);
      expect([data.any.count, data.ends.count]).toEqual([
        data.anyDialled.count,
        data.endsDialled.count,
      ]);
    }
  });

  it('reach as far as the manual says', async () => {
    const { ask } = shared;
    const countOf = async (field: string) => (await ask(`{ ${field} { count } }`)).count;
    expect(await countOf(`pathCount(${INFINITE}, moves: 100)`)).toBe(String(8n ** 100n));
    const corner = { row: 0, col: 0 };
    expect(await countOf(`pathCount(${A1}, moves: 1500)`)).toBe(
      String(countWalks({ board: { rows: 8, cols: 8 } }, [corner], undefined, 1500)),
    );
    // A trap out of the way forces a search, which must agree with the formula.
    expect(
      await countOf(`pathCount(${INFINITE}, ${to(1998, 333)}, traps: [{ row: -9, col: -9 }])`),
    ).toBe(await countOf(`pathCount(${INFINITE}, ${to(1998, 333)})`));
    // Each move goes two along and half go up, so this is the central binomial coefficient.
    expect(await countOf(`pathCount(${INFINITE}, ${to(2e6, 0)})`)).toMatch(
      /^78995787722769708417\d{301007}$/,
    );
  });
});

describe('the four kinds', () => {
  // prettier-ignore
  const CASES: [field: string, selection: string, answer: object, inputSummary: string, summary: string][] = [
    [`pathCount(${A1_H8})`, 'count moves', { count: '108', moves: 6 }, 'a1 to h8 in the fewest moves on 8x8', '108 paths of 6 moves'],
    [`pathCount(${A1_H8}, modulus: 100)`, 'count', { count: '8' }, 'a1 to h8 in the fewest moves on 8x8, modulo 100', 'remainder 8 for 6 moves'],
    [`pathCount(${A1_H8}, traps: [{ name: "h8" }])`, 'count moves', { count: '0', moves: -1 }, 'a1 to h8 in the fewest moves on 8x8, 1 trap', 'unreachable'],
    [`pathCount(${A1_H8}, moves: 7)`, 'count moves', { count: '0', moves: 7 }, 'a1 to h8 in 7 moves on 8x8', '0 paths of 7 moves'],
    [`pathCount(${A1}, ${to(0, 0)}, moves: 0)`, 'count', { count: '1' }, 'a1 to a1 in 0 moves on 8x8', '1 path of 0 moves'],
    ['pathCount(moves: 1)', 'count', { count: '336' }, 'anywhere to anywhere in 1 move on 8x8', '336 paths of 1 move'],
    [`pathCount(board: { rows: 2, cols: 1000000000 }, ${A1}, ${to(0, 999999999)})`, 'moves', { moves: -1 }, '(0, 0) to (0, 999999999) in the fewest moves on 2x1000000000', 'unreachable'],
    [`allShortestPaths(${A1}, ${to(3, 3)})`, 'moves total paths { name }', { moves: 2, total: '2', paths: [['a1', 'c2', 'd4'], ['a1', 'b3', 'd4']].map((path) => path.map((name) => ({ name }))) }, 'a1 to d4 on 8x8, 100 at offset 0', '2 of 2 paths of 2 moves'],
    [`allShortestPaths(${A1_H8}, offset: 108)`, 'total paths { name }', { total: '108', paths: [] }, 'a1 to h8 on 8x8, 100 at offset 108', '0 of 108 paths of 6 moves'],
    [`allShortestPaths(${A1}, ${to(0, 0)})`, 'paths { name }', { paths: [[{ name: 'a1' }]] }, 'a1 to a1 on 8x8, 100 at offset 0', '1 of 1 path of 0 moves'],
    ['allShortestPaths(trapMap: ["S..", ".E.", "..."])', 'moves total paths { name }', { moves: -1, total: '0', paths: [] }, 'a1 to b2 on 3x3, 100 at offset 0', 'unreachable'],
    ['staircaseCount(stairs: 10, steps: [3, 2, 3], traps: [])', 'count', { count: '7' }, '10 stairs by steps of 2, 3', '7 ways'],
    ['staircaseCount(stairs: 10, steps: [2, 3], traps: [5, 5])', 'count', { count: '3' }, '10 stairs by steps of 2, 3, with 1 trap', '3 ways'],
    ['staircaseCount(stairs: 10, steps: [2, 3], traps: [10])', 'count', { count: '0' }, '10 stairs by steps of 2, 3, with 1 trap', '0 ways'],
    ['staircaseCount(stairs: 0, steps: [2000000000])', 'count', { count: '1' }, '0 stairs by steps of 2000000000', '1 way'],
    ['staircaseCount(stairs: 1000, steps: [1, 500])', 'count', { count: '503' }, '1000 stairs by steps of 1, 500', '503 ways'],
    ['elementSpellings(text: "Prác-tice!")', 'spellings { symbol }', { spellings: [['P', 'Ra', 'C', 'Ti', 'Ce'], ['Pr', 'Ac', 'Ti', 'Ce']].map((list) => list.map((symbol) => ({ symbol }))) }, '"practice" in elements, 100 at offset 0', '2 of 2 spellings'],
    ['elementSpellings(text: "T i")', 'spellings { name atomicNumber }', { spellings: [[{ name: 'Titanium', atomicNumber: 22 }]] }, '"ti" in elements, 100 at offset 0', '1 of 1 spelling'],
    ['elementSpellings(text: "knight")', 'total spellings { symbol }', { total: '0', spellings: [] }, '"knight" in elements, 100 at offset 0', 'no spelling gets past letter 4, "g"'],
  ];

  it('are answered, recorded, read back, replayed, filtered, exported and recomputed', async () => {
    const { ask, get, database } = await startTestServer();
    for (const [field, selection, answer, inputSummary, summary] of CASES) {
      const {
        computationId: id,
        __typename,
        ...given
      } = await ask(`{ ${field} { computationId __typename ${selection} } }`);
      expect(given, field).toEqual(answer);
      const stored = `original { inputSummary result { summary ... on ${__typename} { ${selection} } } }`;
      expect(await ask(replay(`outcome ${stored}`), { id }), field).toEqual({
        outcome: 'IDENTICAL',
        original: { inputSummary, result: { summary, ...answer } },
      });
    }
    expect(await ask('{ history(filter: { kinds: [STAIRCASE_COUNT] }) { totalCount } }')).toEqual({
      totalCount: 10,
    });
    expect(
      (await (await get('/history.jsonl?kind=elementSpellings')).text()).match(/\n/g),
    ).toHaveLength(6);
    expect((await runCommand(['verify', '--recompute', '--database', database])).stdout).toContain(
      `${2 * CASES.length} identical, 0 equivalent, 0 different`,
    );
  });

  it('give a long page just as its short parts', async () => {
    const { ask } = shared;
    for (const [field, list] of [
      [`allShortestPaths(board: { size: 20 }, ${A1}, ${to(19, 19)},`, 'paths { name row }'],
      [`elementSpellings(text: "${'co'.repeat(12)}",`, 'spellings { symbol atomicNumber }'],
    ]) {
      const page = async (offset: number, limit: number) =>
        Object.values<any>(
          await ask(`{ ${field} offset: ${offset}, limit: ${limit}) { ${list} } }`),
        )[0];
      const parts = await Promise.all(upTo(10).map((part) => page(1000 + 20 * (part - 1), 20)));
      expect(parts.flat()).toHaveLength(200);
      expect(await page(1000, 200)).toEqual(parts.flat());
    }
  });

  const [BAD, LIMIT] = ['BAD_USER_INPUT', 'LIMIT_EXCEEDED'];
  const wall = upTo(3000)
    .flatMap((i) => [2, 3].map((col) => `{ row: ${i - 1}, col: ${col} }`))
    .slice(0, 2400);
  // prettier-ignore
  const REFUSED: [field: string, code: string, message: string][] = [
    [`pathCount(${A1})`, BAD, 'end is missing.'],
    ['pathCount(board: { infinite: true }, moves: 2)', BAD, 'start is missing. It may be left out only on a finite'],
    [`pathCount(${A1}, moves: -1)`, BAD, 'moves must be at least 0, but is -1.'],
    [`pathCount(${A1_H8}, modulus: 0)`, BAD, 'modulus must be at least 1, but is 0.'],
    [`pathCount(${to(8, 0)}, moves: 1)`, BAD, 'end (row 8, col 0) is off the 8x8 board.'],
    [`pathCount(${A1}, moves: 1, traps: [{ name: "a1" }])`, BAD, 'start "a1" is a trap.'],
    [`pathCount(${A1}, moves: 2000000000)`, LIMIT, 'moves may be at most 11,164 with these ends on this board, but is 2000000000. A modulus'],
    ['pathCount(board: { size: 2049 }, moves: 0)', LIMIT, 'With neither start nor end, board may have at most 4,194,304 squares.'],
    [`pathCount(${INFINITE}, ${to(2000004, 0)})`, LIMIT, 'at most 1,000,000 moves, but these have 1,000,002.'],
    [`pathCount(board: { size: 9999 }, ${A1}, ${to(2004, 0)})`, LIMIT, 'at most 1,000 moves, but these have at least 1,002.'],
    [`pathCount(board: { size: 9999 }, ${A1}, ${to(0, 5)}, traps: [${wall}])`, LIMIT, 'at most 1,000 moves, but these have 1,20'],
    [`allShortestPaths(${A1_H8}, offset: -1)`, BAD, 'offset must be at least 0, but is -1.'],
    [`allShortestPaths(${A1_H8}, limit: 1001)`, LIMIT, 'limit may be at most 1,000, but is 1001.'],
    [`allShortestPaths(board: { size: 301 }, ${A1}, ${to(300, 300)}, limit: 498)`, LIMIT, 'each path has 201. Here limit may be at most 497, but is 498.'],
    [`allShortestPaths(board: { rows: 4, cols: 100000 }, ${A1}, ${to(0, 99999)}, limit: 1)`, LIMIT, 'The product of the two may be at most 700,000,000.'],
    ['staircaseCount(stairs: -1, steps: [1])', BAD, 'stairs must be at least 0, but is -1.'],
    ['staircaseCount(stairs: 5, steps: [])', BAD, 'steps is empty.'],
    ['staircaseCount(stairs: 5, steps: [2, 0])', BAD, 'Each height in steps must be at least 1, but is 0.'],
    ['staircaseCount(stairs: 5, steps: [1], traps: [0])', BAD, 'traps has 0, which is not a stair.'],
    ['staircaseCount(stairs: 5, steps: [1], traps: [6])', BAD, 'traps has 6, which is not a stair. The ground is 0, and the top is 5.'],
    ['staircaseCount(stairs: 1000001, steps: [1])', LIMIT, 'stairs may be at most 1,000,000 for an exact count'],
    ['staircaseCount(stairs: 100001, steps: [1], traps: [1], modulus: 7)', LIMIT, 'stairs may be at most 100,000 with traps'],
    ['staircaseCount(stairs: 10001, steps: [101])', LIMIT, 'stairs may be at most 10,000 with a step over 100 high'],
    [`staircaseCount(stairs: 200, steps: [${upTo(101)}])`, LIMIT, 'steps may list at most 100 heights, but lists 101.'],
    ['elementSpellings(text: "H2O")', BAD, 'text has "2" at character 2.'],
    ['elementSpellings(text: "ok 😀")', BAD, 'text has "😀" at character 4.'],
    ['elementSpellings(text: " ?! ")', BAD, 'text " ?! " has no letters.'],
    [`elementSpellings(text: "${'c '.repeat(10_001)}")`, LIMIT, 'text may have at most 10,000 letters, but has 10,001.'],
  ];

  it('refuse bad input with its cause, in a record that replays alike', async () => {
    const { ask, refusal } = shared;
    for (const [field, code, message] of REFUSED) {
      const error = await refusal(`{ ${field} { summary } }`);
      expect(error, field.slice(0, 99)).toMatchObject({
        code,
        message: expect.stringContaining(message),
      });
      expect(await ask(replay(), { id: error.computationId })).toEqual({ outcome: 'IDENTICAL' });
    }
  });
});
