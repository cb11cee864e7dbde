import type { FiniteTerrain, Square } from '../../../src/solver/board/index.js';
import { bfsDistances, freeSquareTest, stepsOf } from './bfs.js';
import { allSquares, type Random } from './boards.js';

type Step = { rows: number; cols: number };

/** Returns the piece with these steps, in canonical form. */
export function pieceOf(steps: Step[]) {
  const distinct = new Map(steps.map((step) => [`${step.rows},${step.cols}`, step]));
  return { oneWay: [...distinct.values()].sort((a, b) => a.rows - b.rows || a.cols - b.cols) };
}

export const leaper = (...leaps: [number, number][]) =>
  pieceOf(
    leaps.flatMap(([a, b]) =>
      [1, -1].flatMap((x) =>
        [1, -1].flatMap((y) => [
          { rows: a * x + 0, cols: b * y + 0 },
          { rows: b * x + 0, cols: a * y + 0 },
        ]),
      ),
    ),
  );

/** Makes a random leaper. Many are bound to a colour, or to every second or third square. */
export function randomLeaper(random: Random, reach: number) {
  const leap = (): [number, number] => [1 + random(reach), random(reach + 1)];
  return leaper(...Array.from({ length: 1 + Number(random(3) === 0) }, leap));
}

export function randomOneWay(random: Random, reach: number) {
  const any = () => random(2 * reach + 1) - reach;
  const steps = Array.from({ length: 1 + random(random(4) === 0 ? 40 : 6) }, () => ({
    rows: any(),
    cols: any(),
  }));
  return pieceOf(steps.map((step) => (step.rows || step.cols ? step : { rows: 1, cols: 0 })));
}

/** Returns the fewest moves between two squares, or -1 if there is no way. */
export const movesBetween = (terrain: FiniteTerrain, from: Square, to: Square) =>
  bfsDistances(terrain, from)[to.row]![to.col]!;

export const nextSquares = (terrain: FiniteTerrain, { row, col }: Square) =>
  stepsOf(terrain)
    .map(([dRow, dCol]) => ({ row: row + dRow, col: col + dCol }))
    .filter(freeSquareTest(terrain))
    .sort((a, b) => a.row - b.row || a.col - b.col);

/** Counts the paths of exactly `moves` moves. An end that is absent may be any free square. */
export function countWalks(terrain: FiniteTerrain, moves: number, start?: Square, end?: Square) {
  const free = allSquares(terrain.board).filter(freeSquareTest(terrain));
  const key = ({ row, col }: Square) => row * terrain.board.cols + col;
  const next = new Map(free.map((square) => [key(square), nextSquares(terrain, square).map(key)]));
  let ways = new Map((start ? [start] : free).map((square) => [key(square), 1n]));
  for (let move = 0; move < moves; move++) {
    const before = ways;
    ways = new Map();
    for (const [from, count] of before) {
      for (const to of next.get(from)!) ways.set(to, (ways.get(to) ?? 0n) + count);
    }
  }
  return (end ? [end] : free).reduce((sum, square) => sum + (ways.get(key(square)) ?? 0n), 0n);
}

export function* permutations<T>(items: readonly T[]): Generator<T[]> {
  if (items.length === 0) yield [];
  for (const [index, item] of items.entries()) {
    for (const rest of permutations(items.toSpliced(index, 1))) yield [item, ...rest];
  }
}
