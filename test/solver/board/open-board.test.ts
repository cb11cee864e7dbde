import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  type FiniteBoard,
  isLegalPath,
  pathSquares,
  reachableCount,
  shortestPath,
  type Square,
} from '../../../src/solver/board/index.js';
import { bfsDistances, countWithin } from '../../support/oracles/bfs.js';
import { allSquares } from '../../support/oracles/boards.js';
import { findPathFault, walkRuns } from '../../support/oracles/path-checker.js';

const ORIGIN = { row: 0, col: 0 };
const CHESSBOARD = { board: { rows: 8, cols: 8 } };
const PLANE = { board: { infinite: true } } as const;
const MAX_INT = 2 ** 31 - 1;

/** Lists every way in which the closed forms differ from BFS, from one start. */
function disagreements(board: FiniteBoard, start: Square): string[] {
  const terrain = { board };
  const distances = bfsDistances(terrain, start);
  const found: string[] = [];
  const note = (what: unknown): number => found.push(JSON.stringify({ board, start, what }));

  for (const end of allSquares(board)) {
    const path = shortestPath(terrain, start, end);
    const squares = path ? walkRuns(path) : [];
    const moves = distances[end.row]![end.col];
    if ((path?.moves ?? -1) !== moves || squares.length - 1 !== moves) note({ end, path, moves });
    if (path && findPathFault(terrain, squares, start, end)) note({ end, path });
  }
  const farthest = Math.max(...distances.flat());
  for (const maxMoves of [...new Array(farthest + 3).keys(), MAX_INT]) {
    const count = reachableCount(terrain, start, maxMoves);
    if (count !== countWithin(distances, maxMoves)) note({ maxMoves, count: String(count) });
  }
  return found;
}

function disagreementsFromEveryStart(board: FiniteBoard): string[] {
  return allSquares(board).flatMap((start) => disagreements(board, start));
}

describe('known values', () => {
  it('counts reachable squares', () => {
    expect(reachableCount(CHESSBOARD, ORIGIN, 0)).toBe(1n);
    expect(reachableCount(CHESSBOARD, ORIGIN, 1)).toBe(3n);
    expect(reachableCount({ board: { rows: 3, cols: 3 } }, ORIGIN, 10)).toBe(8n);
    expect(reachableCount(PLANE, ORIGIN, 1e9)).toBe(13_999_999_994_000_000_005n);
  });

  it('takes one move to (1,2)', () => {
    const path = shortestPath(CHESSBOARD, ORIGIN, { row: 1, col: 2 });
    expect(path).toEqual({ start: ORIGIN, moves: 1, runs: [[1, 1, 2]] });
  });

  it('takes 4 moves from a corner to (1,1), and 2 only where there is no corner', () => {
    expect(shortestPath(CHESSBOARD, ORIGIN, { row: 1, col: 1 })?.moves).toBe(4);
    expect(shortestPath(PLANE, ORIGIN, { row: 1, col: 1 })?.moves).toBe(2);
  });
});

describe('closed forms against BFS', () => {
  const sides = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

  it.each(sides)('agree for every pair of squares on %i rows and up to 10 columns', (rows) => {
    expect(sides.flatMap((cols) => disagreementsFromEveryStart({ rows, cols }))).toEqual([]);
  });

  it.each([1, 2, 3, 4, 5])('agree for every pair of squares on a long board %i wide', (width) => {
    expect(disagreementsFromEveryStart({ rows: width, cols: 25 })).toEqual([]);
    expect(disagreementsFromEveryStart({ rows: 22, cols: width })).toEqual([]);
  });

  it.each([2, 3, 4, 5, 8])('agree from the end and the middle of a board %i by 150', (rows) => {
    expect(disagreements({ rows, cols: 150 }, ORIGIN)).toEqual([]);
    expect(disagreements({ rows, cols: 150 }, { row: 1, col: 70 })).toEqual([]);
  });

  it('agree on the infinite board, far from the origin', () => {
    const window = { rows: 61, cols: 61 };
    const distances = bfsDistances({ board: window }, { row: 30, col: 30 });
    const shift = ({ row, col }: Square): Square => ({ row: row - 1e9, col: col + 1e9 - 60 });
    const start = shift({ row: 30, col: 30 });

    const moves = allSquares(window).map((end) => shortestPath(PLANE, start, shift(end))?.moves);
    expect(moves).toEqual(distances.flat());
    for (let maxMoves = 0; maxMoves <= 15; maxMoves++) {
      expect(reachableCount(PLANE, start, maxMoves)).toBe(countWithin(distances, maxMoves));
    }
  });
});

describe('huge boards', () => {
  it('holds any path in at most five legal runs', () => {
    const side = fc.oneof(fc.integer({ min: 3, max: 8 }), fc.integer({ min: 3, max: 1e9 }));
    const questions = fc.tuple(side, side).chain(([rows, cols]) => {
      const square = fc.record({ row: fc.nat(rows - 1), col: fc.nat(cols - 1) });
      return fc.record({
        board: fc.constant({ rows: rows + 1, cols }),
        start: square,
        end: square,
      });
    });
    fc.assert(
      fc.property(questions, ({ board, start, end }) => {
        const path = shortestPath({ board }, start, end)!;
        expect(isLegalPath({ board }, path, end)).toBe(true);
        expect(path.runs.length).toBeLessThanOrEqual(5);
        expect(JSON.parse(JSON.stringify(path.runs))).toEqual(path.runs);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  it('crosses the whole range of coordinates, at 3 squares a move', () => {
    const end = { row: 1e9, col: 1e9 };
    const path = shortestPath(PLANE, { row: -1e9, col: -1e9 }, end)!;
    expect(path.moves).toBe(1_333_333_334);
    expect(pathSquares(path, path.moves, 10)).toEqual([end]);
  });

  it('counts every square once the moves suffice', () => {
    expect(reachableCount({ board: { rows: 1e9, cols: 1e9 } }, ORIGIN, MAX_INT)).toBe(10n ** 18n);
  });

  it('counts 14k² - 6k + 5 squares of the infinite board, up to the largest Int', () => {
    const k = BigInt(MAX_INT);
    expect(reachableCount(PLANE, ORIGIN, MAX_INT)).toBe(14n * k * k - 6n * k + 5n);
  });
});
