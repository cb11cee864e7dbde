import type { Square } from '../../dist/src/solver/board/index.js';

export const MOVES = [
  [1, 2],
  [2, 1],
  [2, -1],
  [1, -2],
  [-1, -2],
  [-2, -1],
  [-2, 1],
  [-1, 2],
] as const;

/** Tuples in an array queue. It finds only the number of moves, where KnightQL also builds the path. */
export function textbookBfs(trapMap: readonly string[], start: Square, end: Square): number {
  const seen = trapMap.map((line) => new Array<boolean>(line.length).fill(false));
  const queue: [number, number, number][] = [[start.row, start.col, 0]];
  seen[start.row]![start.col] = true;
  while (queue.length > 0) {
    const [row, col, moves] = queue.shift()!;
    if (row === end.row && col === end.col) return moves;
    for (const [dRow, dCol] of MOVES) {
      const nextRow = row + dRow;
      const nextCol = col + dCol;
      if (nextRow < 0 || nextRow >= seen.length || nextCol < 0 || nextCol >= seen[0]!.length)
        continue;
      if (seen[nextRow]![nextCol] || trapMap[nextRow]![nextCol] === '#') continue;
      seen[nextRow]![nextCol] = true;
      queue.push([nextRow, nextCol, moves + 1]);
    }
  }
  return -1;
}
