import { describe, expect, it } from 'vitest';
import {
  isLegalPath,
  reachableCount,
  shortestPath,
  type Square,
} from '../../../src/solver/board/index.js';
import { bfsDistances, countWithin } from '../../support/oracles/bfs.js';
import { seededRandom } from '../../support/oracles/boards.js';
import { bfsInWindow, extrapolate } from '../../support/oracles/extrapolate.js';
import {
  INFINITE_BOARD,
  makeSparsePuzzle,
  randomSquareNear,
  type SparsePuzzle,
  trapsAroundEnds,
  trapsBetweenEnds,
  wallAround,
} from '../../support/oracles/huge-boards.js';
import { findPathFault, walkRuns } from '../../support/oracles/path-checker.js';

const BILLION = 1e9;
const MOST_MOVES = 2 ** 31 - 1;
const ORIGIN = { row: 0, col: 0 };

/** Returns the moves of the path, which must be legal and must not be the open board's. */
function searchedMoves({ terrain, start, end }: SparsePuzzle): bigint {
  const openPath = shortestPath({ board: terrain.board }, start, end)!;
  expect(isLegalPath(terrain, openPath, end)).toBe(false);
  const path = shortestPath(terrain, start, end)!;
  expect(isLegalPath(terrain, path, end)).toBe(true);
  return BigInt(path.moves);
}

function movesByBfs({ terrain, start, end }: SparsePuzzle): bigint {
  const { board, traps } = terrain;
  if ('infinite' in board) return BigInt(bfsInWindow(traps, [start, end], 8).distanceTo(end));
  return BigInt(bfsDistances({ board, traps }, start)[end.row]![end.col]!);
}

/** Far from the traps, the distance is linear in the separation, taken in steps of `step`. */
function expectExtrapolatedMoves(puzzleAt: (apart: number) => SparsePuzzle, step: number): void {
  const near = 160;
  const samples = [0, 1, 2].map((i) => movesByBfs(puzzleAt(near + i * step)));
  expect(searchedMoves(puzzleAt(BILLION))).toBe(extrapolate(samples, (BILLION - near) / step));
}

describe('paths on the infinite board', () => {
  it.each([1, 2, 3])('agree with BFS nearby, with a detour at both ends (seed %i)', (seed) => {
    const puzzle = trapsAroundEnds(1000, 200 + seed, seed);
    const { terrain, start, end } = puzzle;
    const squares = walkRuns(shortestPath(terrain, start, end)!);
    expect(BigInt(squares.length - 1)).toBe(movesByBfs(puzzle));
    expect(findPathFault(terrain, squares, start, end)).toBeUndefined();
  });

  it.each([1, 2])('agree at 10^9 with BFS extrapolated along an axis (seed %i)', (seed) => {
    expectExtrapolatedMoves((apart) => trapsAroundEnds(1000, apart, seed), 4);
  });

  it('agree with BFS extrapolated along the diagonal, between the farthest squares', () => {
    expectExtrapolatedMoves((apart) => {
      const start = { row: apart, col: apart };
      const end = { row: -apart, col: -apart };
      const cup = wallAround(end, 3).filter(({ row }) => row >= end.row);
      return makeSparsePuzzle(INFINITE_BOARD, start, end, cup);
    }, 3);
  });

  it('are not lengthened by lone traps, and are the same each time', () => {
    const puzzle = trapsBetweenEnds(300, BILLION);
    const { terrain, start, end } = puzzle;
    const samples = [40, 44, 48].map((apart) => movesByBfs(trapsBetweenEnds(4, apart)));
    expect(searchedMoves(puzzle)).toBe(extrapolate(samples, (BILLION - 40) / 4));
    expect(shortestPath(terrain, start, end)).toEqual(shortestPath(terrain, start, end));
  });

  it.each([0, 5, 200])('do not lead into or out of a pocket of radius %i', (radius) => {
    const far = { row: -BILLION, col: BILLION };
    const { terrain } = makeSparsePuzzle(INFINITE_BOARD, ORIGIN, far, wallAround(ORIGIN, radius));
    expect(shortestPath(terrain, ORIGIN, far)).toBeNull();
    expect(shortestPath(terrain, far, ORIGIN)).toBeNull();
    expect(reachableCount(terrain, ORIGIN, MOST_MOVES)).toBe(BigInt((2 * radius + 1) ** 2));
  });
});

describe('counts on huge boards', () => {
  it.each([1, 2])('agree with BFS extrapolated in steps of two moves (seed %i)', (seed) => {
    const random = seededRandom(seed);
    const start = { row: BILLION - 20, col: 20 - BILLION };
    const strewn = Array.from({ length: 250 }, () => randomSquareNear(random, start, 8));
    const { terrain } = makeSparsePuzzle(INFINITE_BOARD, start, start, strewn);
    const { distances } = bfsInWindow(terrain.traps, [start], 100);

    for (const [near, far] of [[40, BILLION] as const, [41, MOST_MOVES] as const]) {
      const samples = [0, 2, 4, 6].map((more) => countWithin(distances, near + more));
      expect(samples[0]).toBeGreaterThan(10_000n);
      expect(reachableCount(terrain, start, far)).toBe(extrapolate(samples, (far - near) / 2));
    }
  });

  it('cover all but the traps and a walled corner of the largest board', () => {
    const board = { rows: BILLION, cols: BILLION };
    const wall = wallAround({ row: BILLION - 1, col: BILLION - 1 }, 9);
    const { terrain } = makeSparsePuzzle(board, ORIGIN, ORIGIN, wall);
    expect(reachableCount(terrain, ORIGIN, MOST_MOVES)).toBe(10n ** 18n - 12n ** 2n);
  });
});

describe.each([
  { name: 'wide', at: (across: number, along: number): Square => ({ row: across, col: along }) },
  { name: 'tall', at: (across: number, along: number): Square => ({ row: along, col: across }) },
])('$name thin boards', ({ at }) => {
  /** The path runs from the first square to one `endGap` short of the last on the same line. */
  function strip(width: number, length: number, traps: Square[], endGap = 0): SparsePuzzle {
    const { row: rows, col: cols } = at(width, length);
    return makeSparsePuzzle({ rows, cols }, ORIGIN, at(0, length - 1 - endGap), traps);
  }

  function cut(width: number, along: number): Square[] {
    return Array.from({ length: 2 * width }, (_, i) => at(i >> 1, along + (i % 2)));
  }

  it.each([3, 4, 7])('agree with extrapolated BFS through narrow gates, %i across', (width) => {
    expectExtrapolatedMoves((length) => {
      const gates = [20, length / 2, length - 21].flatMap((along) =>
        cut(width, along).slice(0, -1),
      );
      return strip(width, length, gates);
    }, 8);
  });

  it.each([2, 3, 4])('have no way across a cut between two huge parts, %i across', (width) => {
    const { terrain, start, end } = strip(width, BILLION, cut(width, BILLION / 2), 3);
    expect(shortestPath({ board: terrain.board }, start, end)).not.toBeNull();
    expect(shortestPath(terrain, start, end)).toBeNull();
    expect(shortestPath(terrain, end, start)).toBeNull();

    // On a board two wide, the knight lands on one square in four.
    const squares = (width * BILLION) / 2 / (width === 2 ? 4 : 1);
    expect(reachableCount(terrain, start, MOST_MOVES)).toBe(BigInt(squares));
  });

  it('allow no move, 1 across', () => {
    const { terrain, start, end } = strip(1, BILLION, [at(0, 5)]);
    expect(shortestPath(terrain, start, end)).toBeNull();
    expect(reachableCount(terrain, start, MOST_MOVES)).toBe(1n);
  });
});
