import { MOVES } from './textbook-bfs.js';

/** Counts shortest paths by a BFS over a whole open board, adding up the ways to each square. */
export function textbookPathCount(side: number): bigint {
  const distances = Array.from({ length: side }, () => new Array<number>(side).fill(-1));
  const ways = Array.from({ length: side }, () => new Array<bigint>(side).fill(0n));
  [distances[0]![0], ways[0]![0]] = [0, 1n];
  const queue: [number, number][] = [[0, 0]];
  for (const [row, col] of queue) {
    const next = distances[row]![col]! + 1;
    for (const [dRow, dCol] of MOVES) {
      const nextRow = row + dRow;
      const nextCol = col + dCol;
      if (nextRow < 0 || nextRow >= side || nextCol < 0 || nextCol >= side) continue;
      if (distances[nextRow]![nextCol] === -1) {
        distances[nextRow]![nextCol] = next;
        queue.push([nextRow, nextCol]);
      }
      if (distances[nextRow]![nextCol] === next) ways[nextRow]![nextCol]! += ways[row]![col]!;
    }
  }
  return ways[side - 1]![side - 1]!;
}

/** Adds up the ways to each stair in turn, keeping only the last few. */
export function textbookClimb(stairs: number, steps: readonly number[]): bigint {
  const window = Math.max(...steps) + 1;
  const ways = [1n];
  for (let stair = 1; stair <= stairs; stair++) {
    const below = steps
      .filter((step) => step <= stair)
      .map((step) => ways[(stair - step) % window]!);
    ways[stair % window] = below.reduce((sum, count) => sum + count, 0n);
  }
  return ways[stairs % window]!;
}
