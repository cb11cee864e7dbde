// shortestRoute finds the fewest moves that visit every stop, in the given order or in the best.
import { overLimit } from '../../errors.js';
import { plural, formatInteger } from '../../notation/text.js';
import {
  type Route,
  type RouteQuestion,
  searchesForRoute,
  shortestRoute,
} from '../../solver/board/index.js';
import { type Searches, withSearchBudget } from '../input/search-budget.js';
import { checkMovesFitInt, describeTerrain } from '../input/search.js';
import { describeSquare } from '../input/square.js';
import { canonicalStops, checkRoute, describeStops, isCheapRoute } from '../input/stops.js';
import { parseTerrain, requireEndpoint, type TerrainArgs } from '../input/terrain.js';
import type { Definition } from './definition.js';

type Args = TerrainArgs;
export type ShortestRouteAnswer = Route | { readonly moves: -1 };

/** A route is stored as runs, each one move repeated. More runs would not fit in a record. */
const MAX_RUNS = 1_000_000;

export const shortestRouteDefinition: Definition<Args, RouteQuestion, ShortestRouteAnswer> = {
  kind: 'SHORTEST_ROUTE',
  solverVersion: '4',

  canonicalize(args) {
    const { stops = [], ...question } = parseTerrain(args, ['start', 'end']);
    return {
      ...requireEndpoint('start', question, args),
      ...canonicalStops(stops, args.inOrder),
    };
  },

  check: (input) => checkRoute(input, searchesOf(input)),

  isCheap: (input) => isCheapRoute(input, searchesOf(input)),

  solve(input) {
    const route = withSearchBudget(input, searchesOf(input), (onSearch) =>
      shortestRoute(input, onSearch, checkRuns),
    );
    checkMovesFitInt(route?.moves ?? 0);
    return route ?? { moves: -1 };
  },

  summarizeInput(input) {
    const { board, start, end } = input;
    return (
      `${describeSquare(start, board)}${end ? ` to ${describeSquare(end, board)}` : ''} ` +
      `${describeStops(input)} on ${describeTerrain(input)}`
    );
  },

  summarizeAnswer: ({ moves }) => (moves < 0 ? 'unreachable' : plural(moves, 'move')),
};

function searchesOf(route: RouteQuestion): Searches {
  const reason = 'Each stop takes one search, as does the end. Without inOrder, each takes two.';
  return { count: searchesForRoute(route), reason };
}

function checkRuns(runs: number): void {
  if (runs <= MAX_RUNS) return;
  throw overLimit(
    `The route changes direction more than ${formatInteger(MAX_RUNS)} times, ` +
      'so it is too long to record. Give fewer stops.',
  );
}
