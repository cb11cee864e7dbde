import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Square, makeSquareName, readingsOfName } from '../../src/notation/square.js';

/** Returns the square of a name that has at most one reading. */
function parseSquareName(name: string, cols = 8): Square | undefined {
  const [reading, ...others] = readingsOfName(name, cols);
  expect(others).toEqual([]);
  return reading?.square;
}

describe('square names', () => {
  it.each([
    ['a1', 0, 0],
    ['g1', 0, 6],
    ['h8', 7, 7],
    ['z10', 9, 25],
    ['aa1', 0, 26],
    ['zz1', 0, 701],
    ['aaa1', 0, 702],
  ])('%s is row %i, col %i', (name, row, col) => {
    expect(parseSquareName(name)).toEqual({ row, col });
    expect(makeSquareName({ row, col })).toBe(name);
  });

  it.each([
    ['Nf3', 'f3'],
    ['Nxf3', 'f3'],
    ['Nxf3+', 'f3'],
    ['♘f3', 'f3'],
    [' ♞xaa10 ', 'aa10'],
    ['Nx3', 'x3'],
    ['nf3', 'nf3'],
    ['NF3', 'nf3'],
    ['N3', 'n3'],
  ])("reads %s, which may have the knight's letter, as %s", (name, square) => {
    expect(makeSquareName(parseSquareName(name)!)).toBe(square);
  });

  it.each([
    ['Nbd2', 8, 'd2'],
    ['Nbxd2+', 8, 'd2'],
    ['N1f3', 8, 'f3'],
    ['♘g1-f3', 8, 'f3'],
    ['Ng1xf3', Infinity, 'f3'],
    ['Nf3', 369, 'f3'],
    ['Nxf3', 30, 'f3'],
    ['Nbd2', 55, 'd2'],
    ['Nbd2', 56, 'bd2'],
    ['Nbd2+', Infinity, 'bd2'],
    ['Nzd2', 8, 'zd2'],
    ['bd2', 8, 'bd2'],
  ])('reads %s on %d columns as %s', (name, cols, square) => {
    expect(makeSquareName(parseSquareName(name, cols)!)).toBe(square);
  });

  it.each([
    ['Nf3', 370, ['f3', 'nf3']],
    ['Nxf3', Infinity, ['f3', 'nxf3']],
    ['Nbd2', Infinity, ['bd2', 'nbd2']],
  ])('gives %s on %d columns the two readings %j', (name, cols, squares) => {
    expect(readingsOfName(name, cols).map(({ square }) => makeSquareName(square))).toEqual(squares);
  });

  it('ignores case and surrounding white space', () => {
    expect(parseSquareName(' \tAb12\n')).toEqual({ row: 11, col: 27 });
  });

  it.each(['', 'a', '1', '1a', 'a0', 'a01', 'a-1', 'a 1', 'a1.5', 'a1b2', 'é1', '\u212a1'])(
    'does not read %j',
    (name) => {
      expect(parseSquareName(name)).toBeUndefined();
    },
  );

  it('reads a very long name as a square beyond every board', () => {
    const name = 'z'.repeat(1e5) + '9'.repeat(1e5);
    expect(parseSquareName(name)).toEqual({ row: Infinity, col: Infinity });
    expect(parseSquareName(`${name}!`)).toBeUndefined();
  });

  it('has no name for a negative coordinate', () => {
    expect(makeSquareName({ row: -1, col: 0 })).toBeNull();
    expect(makeSquareName({ row: 0, col: -1 })).toBeNull();
  });

  it('reads back every name that it makes', () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(), (row, col) => {
        expect(parseSquareName(makeSquareName({ row, col })!)).toEqual({ row, col });
      }),
      { seed: 1 },
    );
  });
});
