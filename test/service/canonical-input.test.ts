import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { canonicalJson } from '../../src/history/format/canonical-json.js';
import { parseBoardQuestion } from '../../src/service/input/terrain.js';
import { dialerCountDefinition } from '../../src/service/kinds/dialer-count.js';
import { at } from '../support/operations.js';

const start = at(0, 0);
const canonical = (args: object) =>
  JSON.parse(canonicalJson(parseBoardQuestion({ start, ...args })));
const firstSquares = (count: number, cols: number) =>
  Array.from({ length: count }, (_, i) => at(Math.floor((i + 1) / cols), (i + 1) % cols));

describe('the canonical input', () => {
  it.each([
    {},
    { board: null, traps: null, trapMap: null },
    { board: {}, traps: [], trapMap: [] },
    { board: { size: 8, infinite: false } },
    { board: { size: 8, rows: 8, cols: 8, infinite: null } },
    { trapMap: Array(8).fill('00000000') },
    { start: { name: ' A1 ', row: 0, col: null } },
    { start: at(-0, 0) },
  ])('of %j is the plain chessboard', (args) => {
    expect(canonical(args)).toEqual({ board: { rows: 8, cols: 8 }, start });
  });

  it.each([
    [['..#', '#..']],
    [['001', '100']],
    [['..x', 'X..']],
    [['..#\n#..']],
    [['..#\r#..']],
    [['\ufeff..#\r\n#..\r\n']],
    [['', '\n  . . #  \n\n  # . .\n', ' ']],
    [['0,0,1,', '1,0,0,', ',,,']],
    [['0;0;1\r\n1;0;0']],
    [['0\t0\t1', '1, 0, 0']],
  ])('of the map %j lists its two traps', (trapMap) => {
    expect(canonical({ trapMap })).toEqual({
      board: { rows: 2, cols: 3 },
      start,
      traps: [at(0, 2), at(1, 0)],
    });
  });

  it.each([
    [{ rows: 100, cols: 100 }, 1000, 'traps'],
    [{ rows: 100, cols: 100 }, 1001, 'trapMap'],
    [{ rows: 200, cols: 200 }, 1999, 'traps'],
    [{ rows: 200, cols: 200 }, 2000, 'trapMap'],
    [{ rows: 2048, cols: 2048 }, 100_000, 'traps'],
  ])('on %j writes %i traps as %s', (board, count, form) => {
    const input = canonical({ board, traps: firstSquares(count, board.cols) });
    expect(Object.keys(input).sort()).toEqual(['board', 'start', form].sort());
    expect(canonical(input)).toEqual(input);
  });

  it('is a map above 100,000 traps, however sparse', () => {
    const trapMap = [...Array(2047).fill('.'.repeat(2048)), '#'.padEnd(2048, '.')];
    const input = canonical({ trapMap, traps: firstSquares(100_000, 2048) });
    expect(input.trapMap.join('').replaceAll('.', '')).toHaveLength(100_001);
  });

  it('does not depend on order, duplicates, or which traps were drawn', () => {
    const side = 40;
    const square = fc.record({ row: fc.nat(side - 1), col: fc.nat(side - 1) });
    const squares = fc.array(square, { maxLength: 2500, size: 'max' });
    fc.assert(
      fc.property(squares, squares, (drawn, listed) => {
        const cells = Array.from({ length: side }, () => Array(side).fill('.'));
        for (const { row, col } of drawn) cells[row]![col] = '#';
        expect(canonical({ trapMap: cells.map((row) => row.join('')), traps: listed })).toEqual(
          canonical({ board: { size: side }, traps: [...listed, ...drawn, ...listed].reverse() }),
        );
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it('leaves out an omitted strategy, and whatever is null', () => {
    const args = { length: 3, startDigit: 0, endDigit: null, modulus: null, strategy: null };
    expect(canonicalJson(dialerCountDefinition.canonicalize(args))).toBe(
      '{"length":3,"startDigit":0}',
    );
  });
});
