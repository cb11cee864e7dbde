// These oracles count by plain enumeration, and share no code with the solver.
import type { Square, Terrain } from '../../../src/solver/board/index.js';
import { freeSquareTest } from './bfs.js';

/** The knight's jumps are sorted by row and then column, so paths are listed in that order. */
const JUMPS = [-2, -1, 1, 2].flatMap((dRow) =>
  [-2, -1, 1, 2].filter((dCol) => Math.abs(dRow * dCol) === 2).map((dCol) => [dRow, dCol] as const),
);

function jumpsOn(terrain: Terrain) {
  const isFree = freeSquareTest(terrain);
  return ({ row, col }: Square) =>
    JUMPS.map(([dRow, dCol]) => ({ row: row + dRow, col: col + dCol })).filter(isFree);
}

/** Lists every path of exactly `moves` moves from start to end, in order. */
export function enumeratePaths(
  terrain: Terrain,
  start: Square,
  end: Square,
  moves: number,
): Square[][] {
  const jumps = jumpsOn(terrain);
  const extend = (path: Square[]): Square[][] => {
    const here = path.at(-1)!;
    const left = moves + 1 - path.length;
    if (Math.max(Math.abs(here.row - end.row), Math.abs(here.col - end.col)) > 2 * left) return [];
    return left === 0 ? [path] : jumps(here).flatMap((next) => extend([...path, next]));
  };
  return extend([start]);
}

/** Counts the paths of exactly `moves` moves from any of `starts`, with a count for each square. */
export function countWalks(
  terrain: Terrain,
  starts: Square[],
  end: Square | undefined,
  moves: number,
) {
  const jumps = jumpsOn(terrain);
  const keyOf = ({ row, col }: Square) => `${row},${col}`;
  let ways = new Map(starts.map((square) => [keyOf(square), { square, count: 1n }]));
  for (let move = 0; move < moves; move++) {
    const next: typeof ways = new Map();
    for (const { square: from, count } of ways.values()) {
      for (const square of jumps(from)) {
        next.set(keyOf(square), { square, count: count + (next.get(keyOf(square))?.count ?? 0n) });
      }
    }
    ways = next;
  }
  if (end !== undefined) return ways.get(keyOf(end))?.count ?? 0n;
  return [...ways.values()].reduce((sum, { count }) => sum + count, 0n);
}

export function climb(stairs: number, steps: number[], traps: number[] = []): bigint {
  const ways = [1n];
  for (let stair = 1; stair <= stairs; stair++) {
    ways.push(
      traps.includes(stair)
        ? 0n
        : steps.reduce((sum, step) => sum + (ways[stair - step] ?? 0n), 0n),
    );
  }
  return ways[stairs]!;
}

/** Lists every spelling, with the one-letter symbol first wherever two differ. */
export function enumerateSpellings(letters: string, symbols: string[]): string[][] {
  if (letters === '') return [[]];
  return symbols
    .filter((symbol) => letters.startsWith(symbol.toLowerCase()))
    .sort((a, b) => a.length - b.length)
    .flatMap((symbol) =>
      enumerateSpellings(letters.slice(symbol.length), symbols).map((rest) => [symbol, ...rest]),
    );
}
