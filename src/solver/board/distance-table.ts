import type { Square } from '../../notation/square.js';
import { chooseEngine, type Engine } from './engine.js';
import { isTrap, type Terrain } from './terrain.js';

/** This is called after each search with its depth in moves. It may throw to stop the work. */
export type OnSearch = (depth: number) => void;

/**
 * Returns the fewest moves to `goal` from each of `squares`, and then from each of `nearby`. None
 * may be a trap. A single search runs, and only as far as the farthest of `squares`. So a square of
 * `nearby` may get Infinity unless it is nearer than that.
 */
export function movesTo(
  engine: Engine,
  goal: Square,
  squares: readonly Square[],
  onSearch: OnSearch,
  nearby: readonly Square[] = [],
): number[] {
  const distance = engine.distancesTo(goal, squares);
  const [moves, fromNearby] = [squares.map(distance), nearby.map(distance)];
  onSearch(moves.reduce((most, one) => Math.max(most, one), 0));
  return moves.concat(fromNearby);
}

export type TableQuestion = Terrain & {
  readonly from: readonly Square[];
  readonly to: readonly Square[];
};

/** Returns the moves from each of `from` (never a trap) to each of `to`, or -1 for no path. */
export function distanceTable(question: TableQuestion, onSearch: OnSearch): number[][] {
  const [from, to] = [
    distinctFreeSquares(question, question.from),
    distinctFreeSquares(question, question.to),
  ];
  // One search runs from each square of the shorter list. An engine finds distances to a square, so
  // distances from a start are found with the piece's moves reversed.
  const isByStart = from.squares.length <= to.squares.length;
  const oneWay = question.piece?.oneWay.map(({ rows, cols }) => ({ rows: -rows, cols: -cols }));
  const engine = chooseEngine(isByStart && oneWay ? { ...question, piece: { oneWay } } : question);
  const [sources, targets] = isByStart ? [from, to] : [to, from];
  const found = sources.squares.map((source) => movesTo(engine, source, targets.squares, onSearch));
  return from.indexes.map((row) =>
    to.indexes.map((col) => {
      const moves = (isByStart ? found[row]?.[col] : found[col]?.[row]) ?? Infinity;
      return moves === Infinity ? -1 : moves;
    }),
  );
}

export function searchesForTable(question: TableQuestion): number {
  const sides = [question.from, question.to].map((side) => distinctFreeSquares(question, side));
  return Math.min(...sides.map(({ squares }) => squares.length));
}

/** Lists each free square once. indexes[i] is where given[i] is in that list, or -1 for a trap. */
function distinctFreeSquares(
  terrain: Terrain,
  given: readonly Square[],
): { squares: Square[]; indexes: number[] } {
  const squares: Square[] = [];
  const known = new Map<string, number>();
  const indexes = given.map((square) => {
    const key = `${square.row},${square.col}`;
    if (!known.has(key)) known.set(key, isTrap(terrain, square) ? -1 : squares.push(square) - 1);
    return known.get(key)!;
  });
  return { squares, indexes };
}
