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

/** Searches with an array as its queue. It only counts moves, while KnightQL also builds a path. */
export function textbookBfs(
  trapMap: readonly string[],
  start: Square,
  end: Square,
  steps: readonly (readonly [number, number])[] = MOVES,
): number {
  const seen = trapMap.map((line) => new Array<boolean>(line.length).fill(false));
  const queue: [number, number, number][] = [[start.row, start.col, 0]];
  seen[start.row]![start.col] = true;
  while (queue.length > 0) {
    const [row, col, moves] = queue.shift()!;
    if (row === end.row && col === end.col) return moves;
    for (const [dRow, dCol] of steps) {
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

/** Returns the moves to every square, by the same search as `textbookBfs`. */
export function textbookDistances(side: number, start: Square): number[][] {
  const distances = Array.from({ length: side }, () => new Array<number>(side).fill(-1));
  const queue: [number, number][] = [[start.row, start.col]];
  distances[start.row]![start.col] = 0;
  while (queue.length > 0) {
    const [row, col] = queue.shift()!;
    for (const [dRow, dCol] of MOVES) {
      const [nextRow, nextCol] = [row + dRow, col + dCol];
      if (nextRow < 0 || nextRow >= side || nextCol < 0 || nextCol >= side) continue;
      if (distances[nextRow]![nextCol] !== -1) continue;
      distances[nextRow]![nextCol] = distances[row]![col]! + 1;
      queue.push([nextRow, nextCol]);
    }
  }
  return distances;
}

/**
 * Returns the fewest moves that visit every stop. It searches from the start and from each stop,
 * then tries every order of the stops, and abandons an order once it cannot win.
 */
export function textbookRoute(side: number, start: Square, stops: readonly Square[]): number {
  const legs = [...stops, start].map((from) => {
    const distances = textbookDistances(side, from);
    return stops.map(({ row, col }) => distances[row]![col]!);
  });
  const visited = stops.map(() => false);
  let best = Infinity;
  const goOn = (from: number, left: number, moves: number): void => {
    if (moves >= best) return;
    if (left === 0) best = moves;
    for (let stop = 0; stop < stops.length; stop++) {
      if (visited[stop]) continue;
      visited[stop] = true;
      goOn(stop, left - 1, moves + legs[from]![stop]!);
      visited[stop] = false;
    }
  };
  goOn(stops.length, stops.length, 0);
  return best;
}
