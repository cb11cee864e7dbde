import type { Square } from '../../notation/square.js';
import { movesTo, type OnSearch } from './distance-table.js';
import { chooseEngine, type Engine } from './engine.js';
import { type BestFinish, heldKarp } from './held-karp.js';
import type { Path, Run } from './path/path.js';
import { isTrap, type Terrain } from './terrain.js';

/** A route goes from `start` through every stop to `end`. With no `end`, it ends on a stop. */
export type RouteQuestion = Terrain & {
  readonly start: Square;
  readonly stops: readonly Square[];
  readonly inOrder: boolean;
  readonly end?: Square;
};

/** `stops` are in the order in which the path visits them. */
export type Route = Path & { readonly stops: readonly Square[] };

/** After each leg, `onRuns` is told how many runs there are, and may throw to stop the work. */
export function shortestRoute(
  question: RouteQuestion,
  onSearch: OnSearch,
  onRuns: (runs: number) => void,
): Route | null {
  const { start, end } = question;
  if (goalsOf(question).some((goal) => isTrap(question, goal))) return null;
  const engine = chooseEngine(question);
  const stops = mustChooseOrder(question) ? bestOrder(question, engine, onSearch) : question.stops;
  if (stops === null) return null;

  const runs: Run[] = [];
  let [from, moves] = [start, 0];
  for (const to of goalsOf({ stops, end })) {
    const leg = engine.shortestPath(from, to);
    if (leg === null) return null;
    for (const run of leg.runs) runs.push(run);
    onSearch(leg.moves);
    onRuns(runs.length);
    [from, moves] = [to, moves + leg.moves];
  }
  return { start, moves, runs, stops };
}

export function goalsOf({ stops, end }: Pick<RouteQuestion, 'stops' | 'end'>): readonly Square[] {
  return end === undefined ? stops : [...stops, end];
}

/** Counts a route's searches: one for each leg, and as many again if it must choose an order. */
export function searchesForRoute(question: RouteQuestion): number {
  return goalsOf(question).length * (mustChooseOrder(question) ? 2 : 1);
}

export function mustChooseOrder({ stops, inOrder }: RouteQuestion): boolean {
  return !inOrder && stops.length > 1;
}

/** `movesToGoal` gives the moves from each stop, and then from any other places to look up. */
export function createBestFinish(
  { stops, end }: RouteQuestion,
  movesToGoal: (goal: Square) => number[],
): BestFinish {
  const toEnd = end && movesToGoal(end);
  const legs = stops.map(movesToGoal);
  return heldKarp(legs, toEnd ?? legs[0]!.map(() => 0));
}

function bestOrder(question: RouteQuestion, engine: Engine, onSearch: OnSearch): Square[] | null {
  const { start, stops } = question;
  const finish = createBestFinish(question, (goal) =>
    movesTo(engine, goal, [...stops, start], onSearch),
  );
  const order: Square[] = [];
  // Bit i is set until stop i has been visited. The start is the place after the stops.
  let unvisited = 2 ** stops.length - 1;
  let place = stops.length;
  while (unvisited > 0) {
    const { moves, next } = finish(unvisited, place);
    if (moves === Infinity) return null;
    order.push(stops[next]!);
    place = next;
    unvisited ^= 1 << next;
  }
  return order;
}
