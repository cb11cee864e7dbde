import type { FiniteTerrain, Square } from '../../../src/solver/board/index.js';
import { bfsDistances } from './bfs.js';

/**
 * Runs plain BFS on the infinite board, within `margin` of a box around the traps and `squares`.
 */
export function bfsInWindow(
  traps: readonly Square[],
  squares: readonly [start: Square, ...others: Square[]],
  margin: number,
): { distances: number[][]; distanceTo: (square: Square) => number } {
  const rows = [...traps, ...squares].map(({ row }) => row);
  const cols = [...traps, ...squares].map(({ col }) => col);
  const top = Math.min(...rows) - margin;
  const left = Math.min(...cols) - margin;
  const shift = ({ row, col }: Square): Square => ({ row: row - top, col: col - left });

  const terrain: FiniteTerrain = {
    board: {
      rows: Math.max(...rows) + margin - top + 1,
      cols: Math.max(...cols) + margin - left + 1,
    },
    traps: traps.map(shift),
  };
  const distances = bfsDistances(terrain, shift(squares[0]));
  return { distances, distanceTo: ({ row, col }) => distances[row - top]![col - left]! };
}

/**
 * Continues the polynomial through evenly spaced samples to the one numbered `index`, by Newton's
 * forward differences. It throws unless the last sample is the one that the others predict.
 */
export function extrapolate(samples: readonly bigint[], index: number): bigint {
  let value = 0n;
  let binomial = 1n;
  let differences = samples;
  for (let order = 0n; differences.length > 1; order++) {
    value += binomial * differences[0]!;
    binomial = (binomial * (BigInt(index) - order)) / (order + 1n);
    const previous = differences;
    differences = previous.slice(1).map((next, i) => next - previous[i]!);
  }
  if (differences[0] !== 0n) throw new Error(`${samples.join(', ')} have not settled.`);
  return value;
}
