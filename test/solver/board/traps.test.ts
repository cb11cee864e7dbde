import { describe, expect, it } from 'vitest';
import {
  distanceMap,
  isLegalPath,
  MAX_GRID_SQUARES,
  reachableCount,
  shortestPath,
} from '../../../src/solver/board/index.js';
import { bfsDistances, countWithin } from '../../support/oracles/bfs.js';
import {
  makePuzzle,
  mazePuzzle,
  type Puzzle,
  scatteredPuzzle,
  seededRandom,
} from '../../support/oracles/boards.js';
import { findPathFault, walkRuns } from '../../support/oracles/path-checker.js';

const ORIGIN = { row: 0, col: 0 };

/** Checks all three questions against BFS, and returns the moves from start to end. */
function expectAgreementWithBfs({ asList, asMap, start, end }: Puzzle): number {
  const distances = bfsDistances(asMap, start);
  const moves = distances[end.row]![end.col]!;
  const layers: number[] = [];
  for (const depth of distances.flat()) if (depth >= 0) layers[depth] = (layers[depth] ?? 0) + 1;

  const path = shortestPath(asList, start, end);
  expect(path?.moves ?? -1).toBe(moves);
  expect(shortestPath(asMap, start, end)).toEqual(path);
  if (path) {
    const squares = walkRuns(path);
    expect(squares).toHaveLength(moves + 1);
    expect(findPathFault(asMap, squares, start, end)).toBeUndefined();
  }

  const limits = [0, 1, layers.length >> 1, 2 ** 31 - 1];
  const counts = limits.map((limit) => countWithin(distances, limit));
  for (const terrain of [asList, asMap]) {
    expect(limits.map((limit) => reachableCount(terrain, start, limit))).toEqual(counts);
    expect(JSON.stringify(distanceMap(terrain, start))).toBe(JSON.stringify({ distances, layers }));
  }
  return moves;
}

describe('the search against BFS', () => {
  it.each([0, 3, 10, 30, 55])('agrees on small boards with %i traps in 100', (percent) => {
    const random = seededRandom(percent);
    const moves = Array.from({ length: 200 }, () => {
      const board = { rows: 1 + random(14), cols: 1 + random(14) };
      return expectAgreementWithBfs(scatteredPuzzle(random, board, percent));
    });
    expect(moves).toContain(-1);
    expect(Math.max(...moves)).toBeGreaterThan(5);
  });

  it.each([29, 30, 31, 32, 33, 34, 62, 63, 64, 65, 97])(
    'agrees around word boundaries, with a side of %i',
    (side) => {
      const random = seededRandom(side);
      for (const other of [1, 2, 3, 4, 7, 40]) {
        for (const percent of [5, 35]) {
          expectAgreementWithBfs(scatteredPuzzle(random, { rows: side, cols: other }, percent));
          expectAgreementWithBfs(scatteredPuzzle(random, { rows: other, cols: side }, percent));
        }
      }
    },
  );

  it('agrees in a maze', () => {
    expect(expectAgreementWithBfs(mazePuzzle({ rows: 70, cols: 70 }))).toBeGreaterThan(300);
  });

  it('finds no way into or out of a walled square', () => {
    const board = { rows: 40, cols: 40 };
    const cell = { row: 20, col: 31 };
    for (const [start, end] of [[ORIGIN, cell] as const, [cell, ORIGIN] as const]) {
      const puzzle = makePuzzle(
        board,
        start,
        end,
        ({ row, col }) => Math.abs((row - cell.row) * (col - cell.col)) === 2,
      );
      expect(expectAgreementWithBfs(puzzle)).toBe(-1);
    }
  });
});

describe('rules', () => {
  const board = { rows: 8, cols: 8 };
  const end = { row: 1, col: 2 };

  it('jumps over traps', () => {
    const { asList } = makePuzzle(board, ORIGIN, end, ({ row, col }) => row !== 1 || col !== 2);
    expect(shortestPath(asList, ORIGIN, end)?.moves).toBe(1);
  });

  it('finds no way to a trap', () => {
    expect(shortestPath({ board, traps: [end] }, ORIGIN, end)).toBeNull();
  });

  it('stays put when the start is the end', () => {
    const path = shortestPath({ board, traps: [end] }, ORIGIN, ORIGIN);
    expect(path).toEqual({ start: ORIGIN, moves: 0, runs: [] });
  });

  it("keeps the open board's path when no trap is on it", () => {
    const far = { row: 7, col: 7 };
    const path = shortestPath({ board, traps: [{ row: 0, col: 7 }] }, ORIGIN, far);
    expect(path).toEqual(shortestPath({ board }, ORIGIN, far));
  });
});

describe('the largest grids', () => {
  it.each([
    { rows: 3, cols: 5_000_000 },
    { rows: 5_000_000, cols: 3 },
  ])('stores a searched path along $rows by $cols in a few runs', (board) => {
    const end = { row: board.rows - 1, col: board.cols - 1 };
    const open = shortestPath({ board }, ORIGIN, end)!;
    const [, row, col] = open.runs[0]!;
    const terrain = { board, traps: [{ row, col }] };

    const path = shortestPath(terrain, ORIGIN, end)!;
    expect(isLegalPath(terrain, path, end)).toBe(true);
    expect(path.runs.length).toBeLessThan(20);

    // 4 more squares of length cost 2 more moves, so a short board gives the length of a long one.
    const short = { rows: Math.min(board.rows, 40), cols: Math.min(board.cols, 40) };
    const shortMoves = bfsDistances({ ...terrain, board: short }, ORIGIN)
      .at(-1)!
      .at(-1)!;
    expect(path.moves).toBe(shortMoves + (5_000_000 - 40) / 2);
  });

  it.each([
    { rows: 1, cols: MAX_GRID_SQUARES },
    { rows: MAX_GRID_SQUARES, cols: 1 },
  ])('cannot move on $rows by $cols', (board) => {
    const traps = [{ row: board.rows - 1, col: board.cols - 1 }];
    expect(reachableCount({ board, traps }, ORIGIN, 5)).toBe(1n);
  });

  it('searches 4096 by 4096, and hands larger boards to the quadtree', () => {
    const traps = [{ row: 1, col: 2 }];
    expect(reachableCount({ board: { rows: 4096, cols: 4096 }, traps }, ORIGIN, 1)).toBe(2n);
    expect(reachableCount({ board: { rows: 4097, cols: 4096 }, traps }, ORIGIN, 1)).toBe(2n);
  });
});
