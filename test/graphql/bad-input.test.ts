import { describe, expect, it } from 'vitest';
import {
  at,
  computation,
  dialerCount,
  reachableCount,
  replay,
  shortestPath,
} from '../support/operations.js';
import { startSharedServer } from '../support/server.js';

const shared = await startSharedServer();

const BAD = 'BAD_USER_INPUT';
const LIMIT = 'LIMIT_EXCEEDED';
const BOARD_HINT = 'Give size, or rows and cols, or infinite: true.';
const ON_8X8 = 'is off the 8x8 board. Rows run from 0 to 7 and columns from 0 to 7.';
const BY_NAME = 'is off the 8x8 board. Its squares run from a1 to h8.';
const symbolHint = (symbol: string) =>
  `which is not a square. Name "${symbol}" in legend, under free, traps, start or end.`;

const path = (variables: object) => [
  shortestPath(),
  { start: at(0, 0), end: at(1, 2), ...variables },
];
const dial = (variables: object) => [dialerCount(), { length: 3, ...variables }];
const map = (board: string) => [
  `{ distanceMap(board: ${board}, start: { name: "a1" }) { layers } }`,
];
const list = (args: string) => [`{ dialerNumbers(${args}) { total } }`];
const manyTraps = (count: number) =>
  Array.from({ length: count }, (_, i) => at(1 + (i >> 9), i & 511));

// prettier-ignore
const RECORDED: [string, unknown[], string, string][] = [
  ['an infinite board with a size', path({ board: { infinite: true, size: 8 } }), BAD, `board is infinite but also has a size. ${BOARD_HINT}`],
  ['sizes that disagree', path({ board: { size: 8, cols: 9 } }), BAD, `board.size is 8 but board.cols is 9. ${BOARD_HINT}`],
  ['rows alone', path({ board: { rows: 8 } }), BAD, `board has rows but no cols. ${BOARD_HINT}`],
  ['an empty board', path({ board: { size: 0 } }), BAD, 'board.size must be at least 1, but is 0.'],
  ['a negative side', path({ board: { rows: 3, cols: -3 } }), BAD, 'board.cols must be at least 1, but is -3.'],
  ['too long a side', path({ board: { rows: 1e9 + 1, cols: 3 } }), LIMIT, 'board.rows may be at most 1,000,000,000, but is 1000000001.'],
  ['half a square', path({ start: { row: 1 } }), BAD, 'start has row but no col. Give row and col, or a name such as "g1".'],
  ['an empty square', path({ traps: [at(3, 3), {}] }), BAD, 'traps[1] has no fields. Give row and col, or a name such as "g1".'],
  ['a bad name', path({ end: { name: `8h\n${'x'.repeat(99)}` } }), BAD, `end.name "8h\\n${'x'.repeat(37)}..." is not a square. Give letters for the file and then a rank from 1, such as "g1".`],
  ['a name at odds with its row', path({ end: { name: 'g1', row: 1 } }), BAD, 'end.name "g1" is row 0, col 6, but end.row is 1. Give only one of them, or make them agree.'],
  ['a name beyond any Int', path({ end: { name: 'a99999999999' } }), BAD, `end "a99999999999" ${BY_NAME}`],
  ['a start off the board', path({ start: at(-1, 0) }), BAD, `start (row -1, col 0) ${ON_8X8}`],
  ['an end off the board', path({ end: { name: 'i1' } }), BAD, `end "i1" ${BY_NAME}`],
  ['a named trap off the board', path({ traps: [{ name: 'c3' }, { name: 'J9' }] }), BAD, `A square in traps "J9" ${BY_NAME}`],
  ['a trap on a named start', path({ start: { name: 'a1' }, traps: [at(0, 0)] }), BAD, 'start "a1" is a trap. The knight must start on a free square.'],
  ['a trap off the board', path({ traps: [at(8, 8)] }), BAD, `A square in traps (row 8, col 8) ${ON_8X8}`],
  ['a trap on the start', path({ traps: [at(0, 0)] }), BAD, 'start (row 0, col 0) is a trap. The knight must start on a free square.'],
  ['a far coordinate', path({ board: { infinite: true }, end: at(0, -1e9 - 1) }), LIMIT, 'end (row 0, col -1000000001) is too far out. On the infinite board a coordinate may be at most 1,000,000,000 from 0.'],
  ['too many traps', path({ board: { size: 512 }, traps: manyTraps(100_001) }), LIMIT, 'traps may list at most 100,000 squares, but lists 100,001. Give more as a trapMap.'],
  ['a stray character', path({ trapMap: ['. . .', '. o .'] }), BAD, `trapMap has "o" at line 2, cell 2, ${symbolHint('o')}`],
  ['a map of other numbers', path({ trapMap: ['0.0,1.0\n0.0,0.5'] }), BAD, `trapMap has "0.5" at line 2, cell 2, ${symbolHint('0.5')}`],
  ['a legend with no map', path({ legend: { free: ['o'] } }), BAD, 'legend needs trapMap, the map whose cells it names.'],
  ['a symbol with two meanings', path({ trapMap: ['o.'], legend: { free: ['o'], start: 'o' } }), BAD, 'trapMap has a legend that gives "o" two meanings.'],
  ['no start', path({ start: null }), BAD, 'start is missing. Give it as an argument, such as { name: "g1" }, or mark its square in trapMap with S.'],
  ['no end', path({ end: null, trapMap: ['S.', '..'] }), BAD, 'end is missing. Give it as an argument, such as { name: "g1" }, or mark its square in trapMap with E.'],
  ['too few ranks', path({ fen: '8/8 w' }), BAD, 'fen "8/8" has 2 ranks. Give 8 ranks, with / between them, as in "8/8/8/3q4/8/8/8/N7".'],
  ['a short rank', path({ fen: '8/8/8/8/8/8/p6/8' }), BAD, 'fen has 7 squares in rank 2, "p6". Each rank has 8.'],
  ['a long rank', path({ fen: 'p8/8/8/8/8/8/8/8' }), BAD, 'fen has more than 8 squares in rank 8, "p8". Each rank has 8.'],
  ['an unknown piece', path({ fen: '8/8/8/8/8/8/8/S7' }), BAD, 'fen has "S" in rank 1. Use the letters PNBRQK, in either case, for pieces, and a digit for empty squares.'],
  ['a position on another board', path({ fen: '8/8/8/8/8/8/8/8', board: { size: 9 } }), BAD, 'fen is a position on 8x8, but board is 9x9. Make them agree, or leave one out.'],
  ['a ragged map', path({ trapMap: ['...', '..'] }), BAD, 'trapMap is ragged: line 1 has 3 cells, but line 2 has 2 cells. Give every row the same number.'],
  ['a map of another size', path({ board: { size: 8 }, trapMap: ['...', '...'] }), BAD, 'trapMap has 2 rows and 3 columns, but board is 8x8. Make them agree, leave board out, or list the squares in traps.'],
  ['a map of the infinite board', path({ board: { infinite: true }, trapMap: ['.'] }), BAD, 'trapMap has 1 row and 1 column, but board is the infinite board. Make them agree, leave board out, or list the squares in traps.'],
  ['too large a map', path({ trapMap: Array(2049).fill('.'.repeat(2048)) }), LIMIT, 'trapMap may have at most 4,194,304 squares, but passes that at line 2049. On a larger board, list the squares in traps.'],
  ['negative moves', [reachableCount(), { start: at(0, 0), maxMoves: -1 }], BAD, 'maxMoves must be at least 0, but is -1.'],
  ['an infinite distance map', map('{ infinite: true }'), BAD, 'board is infinite, but distanceMap needs a size, or rows and cols.'],
  ['too large a distance map', map('{ rows: 1025, cols: 1024 }'), LIMIT, 'board may have at most 1,048,576 squares for distanceMap, but is 1025x1024.'],
  ['too many traps for a large board', path({ board: { size: 4097 }, traps: manyTraps(10_001) }), LIMIT, 'traps may list at most 10,000 squares on a board of over 16,777,216 squares, but lists 10,001.'],
  ['too long an enumeration', dial({ length: 17, modulus: 7, strategy: 'BACKTRACK' }), LIMIT, 'length may be at most 16 for BACKTRACK, but is 17. Leave strategy out to go further.'],
  ['too long a table', dial({ length: 100_001, strategy: 'DYNAMIC_PROGRAMMING' }), LIMIT, 'length may be at most 100,000 for DYNAMIC_PROGRAMMING, but is 100001. Leave strategy out to go further.'],
  ['too long a number to list', list('length: 1001'), LIMIT, 'length may be at most 1,000, but is 1001.'],
  ['too large a page of numbers', list('length: 9, limit: 1001'), LIMIT, 'limit may be at most 1,000, but is 1001.'],
  ['a negative offset', list('length: 9, offset: -1'), BAD, 'offset must be at least 0, but is -1.'],
  ['no digits', dial({ length: 0 }), BAD, 'length must be at least 1, but is 0.'],
  ['a digit of 10', dial({ endDigit: 10 }), BAD, 'endDigit must be a digit from 0 to 9, but is 10.'],
  ['a modulus of 0', dial({ modulus: '-0' }), BAD, 'modulus must be at least 1, but is 0.'],
  ['too long a modulus', dial({ modulus: '9'.repeat(1001) }), LIMIT, 'modulus may have at most 1,000 digits, but is 999999999999... (1001 digits).'],
  ['too long an exact count', dial({ length: 1e7 + 1 }), LIMIT, 'length may be at most 10,000,000 for an exact count, but is 10000001. With a modulus it may be any Int.'],
];

describe('a refused solver field', () => {
  it.each(RECORDED)('is explained, recorded and replayable: %s', async (_, call, code, message) => {
    const { ask, refusal } = shared;
    const { computationId: id, ...error } = await refusal(call[0] as string, call[1]);
    expect(error).toEqual({ code, message });
    expect(
      await ask(computation('status error { code message } result { summary }'), { id }),
    ).toEqual({ status: 'FAILED', error, result: null });
    expect(await ask(replay(), { id })).toEqual({ outcome: 'IDENTICAL' });
  });

  it('leaves its siblings their answers', async () => {
    const { query, records } = await shared.fromNow();
    const { data, errors, status } = await query(
      '{ a: dialerCount(length: 1) { count } b: dialerCount(length: 0) { count } c: dialerCount(length: 2) { count } }',
    );
    expect({ data, status }).toEqual({
      data: { a: { count: '10' }, b: null, c: { count: '20' } },
      status: 200,
    });
    expect(errors).toMatchObject([{ path: ['b'] }]);
    expect(await records('responseKey status')).toEqual([
      { responseKey: 'a', status: 'SUCCEEDED' },
      { responseKey: 'b', status: 'FAILED' },
      { responseKey: 'c', status: 'SUCCEEDED' },
    ]);
  });
});

// prettier-ignore
const UNRECORDED: [string, unknown, string, RegExp][] = [
  ['{ dialerCount(', undefined, 'GRAPHQL_PARSE_FAILED', /Syntax Error/],
  ['{ dialerCount(length: 1) { total } }', undefined, 'GRAPHQL_VALIDATION_FAILED', /"total"/],
  ['{ dialerCount(length: 1, modulus: 1.5) { count } }', undefined, 'GRAPHQL_VALIDATION_FAILED', /^BigInt cannot represent 1.5\. Give/],
  [dialerCount(), { length: 1, modulus: 2 ** 53 }, BAD, /"\$modulus".*BigInt cannot represent 9007199254740992/],
  [dialerCount(), { length: 1, modulus: '0x10' }, BAD, /BigInt cannot represent "0x10"/],
  [dialerCount(), { length: 'x'.repeat(1e6) }, BAD, /^Variable "\$length".{1,700}$/],
  ['query ($n: Int = 3) { dialerCount(length: $n) { count } }', { n: null }, BAD, /"length".*must not be null/],
  ['query ($b: Boolean = true) { __typename @skip(if: $b) }', { b: null }, BAD, /"if".*must not be null/],
  ['subscription { anything }', undefined, 'BAD_REQUEST', /subscription/],
  ['{ history(filter: { since: "2026-01-31T09:30:00" }) { totalCount } }', undefined, 'GRAPHQL_VALIDATION_FAILED', /with an offset/],
  ['{ history(filter: { since: "2026-02-30T09:30:00Z" }) { totalCount } }', undefined, 'GRAPHQL_VALIDATION_FAILED', /DateTime cannot/],
  ['{ history(first: 1, last: 1) { totalCount } }', undefined, BAD, /^first \(1\) and last \(1\) cannot be combined/],
  ['{ history(first: -1) { totalCount } }', undefined, BAD, /^first must be at least 0, but is -1/],
  ['{ history(last: 101) { totalCount } }', undefined, LIMIT, /^last may be at most 100, but is 101/],
  ['{ history(after: "nonsense") { totalCount } }', undefined, BAD, /^after "nonsense" is not a cursor/],
];

describe('a request that reaches no solver', () => {
  it('is explained and not recorded', async () => {
    const { refusal, records } = await shared.fromNow();
    for (const [document, variables, code, message] of UNRECORDED) {
      expect(await refusal(document, variables), document).toEqual({
        code,
        message: expect.stringMatching(message),
      });
    }
    expect(await records('id')).toEqual([]);
  });
});

describe('a square that is given as a bare name', () => {
  const ask = (args: string, variables = '') =>
    `query ${variables} { distanceMap(${args}) { layers } }`;

  it.each([
    [ask('start: "a1"'), undefined, 'a1'],
    [ask('start: g1'), undefined, 'g1'],
    [ask('start: "the corner"'), undefined, 'a1'],
    [ask('traps: ["c2"]'), undefined, 'c2'],
    [ask('traps: "c2"'), undefined, 'c2'],
    [ask('start: $s', '($s: SquareInput)'), { s: 'b1' }, 'b1'],
    [ask('traps: $t', '($t: [SquareInput!])'), { t: [at(3, 3), 'c2'] }, 'c2'],
    [ask('start: $s', '($s: String!)'), { s: 'a1' }, 'a1'],
  ])('is told how to write it: %s', async (document, variables, name) => {
    const { message } = await shared.refusal(document, variables);
    expect(message).toContain(`. Write a square as { name: "${name}" }, or give its row and col.`);
  });

  it('is not confused with a value of another type', async () => {
    const { message } = await shared.refusal(ask('board: "a1"'));
    expect(message).toBe('Expected value of type "BoardInput", found "a1".');
  });
});
