import { describe, expect, it } from 'vitest';
import { isOnBoard, isTrap, squareCount, trapCount } from '../../../src/solver/board/index.js';
import { allSquares, scatteredPuzzle, seededRandom } from '../../support/oracles/boards.js';

describe('boards', () => {
  it('ends a finite board at its edges', () => {
    const board = { rows: 2, cols: 3 };
    const around = allSquares({ rows: 4, cols: 5 }).map((s) => ({
      row: s.row - 1,
      col: s.col - 1,
    }));
    expect(around.filter((square) => isOnBoard(board, square))).toEqual(allSquares(board));
    expect(squareCount(board)).toBe(6);
  });

  it('gives the infinite board no edge', () => {
    expect(isOnBoard({ infinite: true }, { row: -1e9, col: 1e9 })).toBe(true);
    expect(squareCount({ infinite: true })).toBe(Infinity);
  });
});

describe('traps', () => {
  it.each([0, 5, 50, 100])('finds the same ones in a list and a map, at %i in 100', (percent) => {
    const board = { rows: 9, cols: 13 };
    const { asList, asMap } = scatteredPuzzle(seededRandom(percent), board, percent);
    const traps = asList.traps ?? [];
    for (const terrain of [asList, asMap]) {
      expect(allSquares(board).filter((square) => isTrap(terrain, square))).toEqual(traps);
      expect(trapCount(terrain)).toBe(traps.length);
    }
  });
});
