import { chooseEngine, type Engine } from './engine.js';
import type { Square } from './square.js';
import { isTrap, type Terrain } from './terrain.js';

/** Is called after each search with the most moves that it looked ahead. It may throw to stop. */
export type OnSearch = (depth: number) => void;

/**
 * Gives the moves to `goal` from each of `squares`, by one search, and then from each of `nearby`.
 * One of those may get Infinity unless it is nearer than one of `squares`. None may be a trap.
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

/** Gives the moves from each of `from`, which are not traps, to each of `to`; -1 for no path. */
export function distanceTable(question: TableQuestion, onSearch: OnSearch): number[][] {
  const [from, to] = [freeOnce(question, question.from), freeOnce(question, question.to)];
  // The searches begin on the shorter side. From a start, each move is the reverse of one to a goal.
  const isByStart = from.squares.length <= to.squares.length;
  const oneWay = question.piece?.oneWay.map(({ rows, cols }) => ({ rows: -rows, cols: -cols }));
  const engine = chooseEngine(isByStart && oneWay ? { ...question, piece: { oneWay } } : question);
  const [sources, targets] = isByStart ? [from, to] : [to, from];
  const found = sources.squares.map((source) => movesTo(engine, source, targets.squares, onSearch));
  return from.places.map((row) =>
    to.places.map((col) => {
      const moves = (isByStart ? found[row]?.[col] : found[col]?.[row]) ?? Infinity;
      return moves === Infinity ? -1 : moves;
    }),
  );
}

export function searchesForTable(question: TableQuestion): number {
  const sides = [question.from, question.to].map((side) => freeOnce(question, side));
  return Math.min(...sides.map(({ squares }) => squares.length));
}

/** Lists each free square once. `places` has the index there of each given square, or -1 for a trap. */
function freeOnce(
  terrain: Terrain,
  given: readonly Square[],
): { squares: Square[]; places: number[] } {
  const squares: Square[] = [];
  const known = new Map<string, number>();
  const places = given.map((square) => {
    const key = `${square.row},${square.col}`;
    if (!known.has(key)) known.set(key, isTrap(terrain, square) ? -1 : squares.push(square) - 1);
    return known.get(key)!;
  });
  return { squares, places };
}
