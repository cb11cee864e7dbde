import type { FiniteTerrain, Square, Terrain } from '../../../src/solver/board/index.js';

// The oracles share types with the solver, but no code.
const STEPS = [-2, -1, 1, 2];
const MOVES = STEPS.flatMap((dRow) =>
  STEPS.filter((dCol) => Math.abs(dRow * dCol) === 2).map((dCol) => [dRow, dCol] as const),
);

export const stepsOf = ({ piece }: Terrain) =>
  piece?.oneWay.map(({ rows, cols }) => [rows, cols] as const) ?? MOVES;

/** Returns a function that says whether a square is on the board and not a trap. */
export function freeSquareTest({
  board,
  traps = [],
  trapMap,
}: Terrain): (square: Square) => boolean {
  const listed = new Set(traps.map(({ row, col }) => `${row},${col}`));
  return ({ row, col }) =>
    ('infinite' in board || (row >= 0 && row < board.rows && col >= 0 && col < board.cols)) &&
    trapMap?.[row]?.[col] !== '#' &&
    (listed.size === 0 || !listed.has(`${row},${col}`));
}

/** Returns the moves to each square as `[row][col]`, by plain BFS, or -1 where there is no way. */
export function bfsDistances(terrain: FiniteTerrain, start: Square): number[][] {
  const { rows, cols } = terrain.board;
  const isFree = freeSquareTest(terrain);
  const distances = Array.from({ length: rows }, () => new Array<number>(cols).fill(-1));

  distances[start.row]![start.col] = 0;
  const queue = [start];
  const steps = stepsOf(terrain);
  for (const { row, col } of queue) {
    for (const [dRow, dCol] of steps) {
      const next = { row: row + dRow, col: col + dCol };
      if (isFree(next) && distances[next.row]![next.col] === -1) {
        distances[next.row]![next.col] = distances[row]![col]! + 1;
        queue.push(next);
      }
    }
  }
  return distances;
}

/** Counts the squares that are reached in at most `maxMoves` moves. */
export function countWithin(distances: number[][], maxMoves: number): bigint {
  let count = 0;
  for (const line of distances) {
    for (const moves of line) if (moves !== -1 && moves <= maxMoves) count++;
  }
  return BigInt(count);
}
