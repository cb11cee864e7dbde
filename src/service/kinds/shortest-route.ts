import { type ApiError, overLimit } from '../../errors.js';
import { counted, grouped } from '../../notation/text.js';
import {
  methodFor,
  movesOf,
  reachOf,
  type Route,
  type RouteQuestion,
  SearchBudgetError,
  searchesFor,
  shortestRoute,
  squareCount,
} from '../../solver/board/index.js';
import { checkPieceFits } from '../input/piece.js';
import {
  checkBoardQuestion,
  checkMovesFit,
  CHEAP_SEARCH_STEPS,
  describeTerrain,
  searchSteps,
} from '../input/search.js';
import { checkSquare, describeSquare, type SquareArg } from '../input/square.js';
import { parseTerrain, requiring, type TerrainArgs } from '../input/terrain.js';
import { sortedSet } from '../input/trap-spelling.js';
import type { Definition } from './definition.js';

type Args = TerrainArgs & {
  readonly stops: readonly SquareArg[];
  readonly inOrder?: boolean | null;
};
export type ShortestRouteAnswer = Route | { readonly moves: -1 };

const MAX_LISTED_STOPS = 1000;
const MAX_STOPS_TO_ORDER = 18;
/** Of squares times moves, over all of a route's searches. */
const MAX_STEPS = 5.5e8;
/** Of traps, over all of a route's searches on a huge board. */
const MAX_SPARSE_TRAPS = 10_000;
/** More would not fit the record. */
const MAX_RUNS = 1_000_000;

export const shortestRouteDefinition: Definition<Args, RouteQuestion, ShortestRouteAnswer> = {
  kind: 'SHORTEST_ROUTE',
  solverVersion: '3',

  canonicalize(args) {
    const { stops = [], ...question } = parseTerrain(args, ['start', 'end']);
    const inOrder = args.inOrder ?? false;
    return {
      ...requiring('start', question, args),
      stops: inOrder ? stops : sortedSet(stops),
      inOrder,
    };
  },

  check(input) {
    checkBoardQuestion(input);
    for (const stop of input.stops) checkSquare('A square in stops', stop, input.board);
    checkPieceFits(input, 'distances');
    const { length } = input.stops;
    const most = input.inOrder ? MAX_LISTED_STOPS : MAX_STOPS_TO_ORDER;
    if (length > most) {
      const mostInOrder = Math.min(MAX_LISTED_STOPS, mostSearches(input) - (input.end ? 1 : 0));
      throw overLimit(
        `stops may list at most ${grouped(most)} ${input.inOrder ? '' : 'different '}squares, but lists ${grouped(length)}.` +
          (length <= mostInOrder ? ` With inOrder: true it may list ${grouped(mostInOrder)}.` : ''),
      );
    }
    if (searchesFor(input) > mostSearches(input)) throw tooManySearches(input, mostSearches(input));
  },

  isCheap: (input) =>
    input.stops.length <= 8 && searchesFor(input) * searchSteps(input) <= CHEAP_SEARCH_STEPS,

  solve(input) {
    const route = meteredRoute(input);
    checkMovesFit(route?.moves ?? 0);
    return route ?? { moves: -1 };
  },

  summarizeInput(input) {
    const { board, start, end, stops, inOrder } = input;
    return (
      `${describeSquare(start, board)}${end ? ` to ${describeSquare(end, board)}` : ''} by ` +
      `${counted(stops.length, 'stop')}${inOrder ? ' in order' : ''} on ${describeTerrain(input)}`
    );
  },

  summarizeAnswer: ({ moves }) => (moves < 0 ? 'unreachable' : counted(moves, 'move')),
};

/** On a huge board, each search pays for every trap. */
function mostSearches(input: RouteQuestion): number {
  if (methodFor(input) !== 'quadtree') return Infinity;
  return Math.floor(MAX_SPARSE_TRAPS / (input.traps?.length ?? 0));
}

/** A search stops at its goal, so what a route costs is known only as it goes. */
function meteredRoute(input: RouteQuestion): Route | null {
  const needed = searchesFor(input);
  let [searches, steps] = [0, 0];
  try {
    return shortestRoute(input, {
      searched(depth) {
        steps += stepsTo(depth, input);
        const nextFits = steps + stepsTo(Infinity, input) <= MAX_STEPS;
        if (++searches < needed && !nextFits) throw tooManySearches(input, searches);
      },
      grew(runs) {
        if (runs <= MAX_RUNS) return;
        throw overLimit(
          `The route turns over ${grouped(MAX_RUNS)} times, which is too long to record. Give fewer stops.`,
        );
      },
    });
  } catch (error) {
    if (error instanceof SearchBudgetError && searches > 0) throw tooManySearches(input, searches);
    throw error;
  }
}

/** At most, for one search of a board that is written out: writing it, and the moves from each square in reach. */
function stepsTo(depth: number, input: RouteQuestion): number {
  if (methodFor(input) !== 'cells') return 0;
  const squares = squareCount(input.board);
  const side = 2 * depth * Math.max(...reachOf(movesOf(input))) + 1;
  const writing = squares + 8 * (input.traps?.length ?? 0);
  return writing + searchSteps(input) * Math.min(side ** 2 / squares, 1);
}

function tooManySearches(input: RouteQuestion, most: number): ApiError {
  return overLimit(
    `This route takes ${grouped(searchesFor(input))} searches of the board, and only ${grouped(most)} fit in one ` +
      'question. Each stop takes one, and so does the end; the best order takes twice as many. ' +
      `Give fewer stops, or ${methodFor(input) === 'cells' ? 'nearer ones' : 'fewer traps'}.`,
  );
}
