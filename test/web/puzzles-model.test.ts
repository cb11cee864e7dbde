import { describe, expect, it } from 'vitest';
import { cellOf } from '../../src/web/explorer/puzzles/elements/table-layout.js';
import { linkToQuestion } from '../../src/web/explorer/records/reopen.js';
import { pickClimb, waysToEachStair } from '../../src/web/explorer/puzzles/staircase/climbs.js';
import { formatLongNumber } from '../../src/web/explorer/ui/format.js';
import { pagerTargets } from '../../src/web/explorer/ui/paging.js';

describe('paging', () => {
  it.each([
    ['0', 40, '81', [undefined, undefined, '40', '80']],
    ['40', 40, '80', ['0', '0', undefined, undefined]],
    ['2', 3, '6', ['0', '0', '5', '3']],
    ['900', 40, '81', ['0', '80', undefined, '80']],
    ['40', 40, undefined, ['0', undefined, undefined, undefined]],
    ['0', 0, '81', [undefined, undefined, undefined, undefined]],
  ])('jumps from offset %s by %i in %s', (offset, limit, total, expected) => {
    expect(pagerTargets({ offset, limit }, total).map(([, to]) => to)).toEqual(expected);
  });
});

describe('a long number', () => {
  it.each([
    ['9'.repeat(24), 'line', '999,999,999,999,999,999,999,999'],
    ['12345'.repeat(5), 'line', '1234512345…1234512345'],
    ['9'.repeat(400), 'headline', '1.00 × 10⁴⁰⁰'],
    ['6765', 'label', '6765'],
    ['10946', 'label', '11K'],
    ['3416454622906707', 'label', '3E15'],
  ] as const)('is shortened to fit its place: %#', (digits, place, text) => {
    expect(formatLongNumber(digits, place)).toBe(text);
  });
});

describe('reopening', () => {
  it('offers no link that would ask something else', () => {
    expect(linkToQuestion({ length: 7, base: 8 }, undefined)).toBeUndefined();
    expect(linkToQuestion(null, undefined)).toBeUndefined();
    expect(linkToQuestion({ stairs: 3, steps: [] }, undefined)).toBeUndefined();
    for (const text of ['', 'a\ud800'])
      expect(linkToQuestion({ text, offset: '0', limit: 3 }, undefined)).toBeUndefined();
  });
});

describe('the drawn climbs', () => {
  it('go through every way up, once each', () => {
    const ways = waysToEachStair(8, [3, 2, 2, 9], [4]);
    const climbs = [0, 1, 2].map((choice) => pickClimb(ways, [3, 2, 2, 9], choice).join());

    expect(ways.at(-1)).toBe(3n);
    expect(climbs.sort()).toEqual(['0,2,5,8', '0,3,5,8', '0,3,6,8']);
  });
});

describe('the periodic table', () => {
  it('gives each element a cell of its own', () => {
    const cells = Array.from({ length: 118 }, (_, index) => cellOf(index + 1));

    expect(new Set(cells.map(({ row, column }) => `${row} ${column}`)).size).toBe(118);
    expect([2, 5, 26, 71, 92].map(cellOf)).toEqual([
      { row: 1, column: 18, block: 's' },
      { row: 2, column: 13, block: 'p' },
      { row: 4, column: 8, block: 'd' },
      { row: 6, column: 3, block: 'd' },
      { row: 10, column: 6, block: 'f' },
    ]);
  });
});
