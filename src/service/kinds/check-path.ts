// checkPath judges a path that the user gives: whether it is legal, and whether it wastes a move.
import { badInput, checkListed } from '../../errors.js';
import { plural } from '../../notation/text.js';
import {
  checkPath,
  goalsOf,
  isSameSquare,
  type RouteQuestion,
  type Square,
  type PathVerdict,
} from '../../solver/board/index.js';
import { type Searches, withSearchBudget } from '../input/search-budget.js';
import { checkMovesFitInt, describeTerrain } from '../input/search.js';
import { describeAsGiven, describeSquare } from '../input/square.js';
import { canonicalStops, checkRoute, describeStops, isCheapRoute } from '../input/stops.js';
import {
  type BoardQuestion,
  parseTerrain,
  requireEndpoint,
  type TerrainArgs,
} from '../input/terrain.js';
import type { Definition } from './definition.js';

/** The input has `stops` and `inOrder` only if there is a stop, and then it may have no end. */
type Input = BoardQuestion & Partial<RouteQuestion> & { readonly path: readonly Square[] };

const MAX_PATH_SQUARES = 10_000;

export const checkPathDefinition: Definition<TerrainArgs, Input, PathVerdict> = {
  kind: 'CHECK_PATH',
  solverVersion: '4',

  canonicalize(args) {
    const { stops = [], ...given } = parseTerrain(args, ['start', 'end']);
    const question = requireEndpoint('start', given, args);
    const goals =
      stops.length > 0
        ? canonicalStops(stops, args.inOrder)
        : requireEndpoint('end', question, args);
    return {
      ...question,
      ...goals,
      path: question.path?.length ? question.path : [question.start],
    };
  },

  check(input) {
    const { start, path } = input;
    checkRoute(routeOf(input), searchesOf(input));
    if (path[0] !== undefined && !isSameSquare(path[0], start)) {
      throw badInput(
        `path begins at ${describeAsGiven(path[0])}, but the start is ${describeAsGiven(start)}. ` +
          'List the start first.',
      );
    }
    checkListed('path', path.length, MAX_PATH_SQUARES, 'squares');
  },

  isCheap: (input) => isCheapRoute(routeOf(input), searchesOf(input)) && input.path.length <= 1000,

  solve(input) {
    const verdict = withSearchBudget(input, searchesOf(input), (onSearch) =>
      checkPath(routeOf(input), input.path, onSearch),
    );
    checkMovesFitInt(Math.max(verdict.fewestMoves, verdict.movesLeft));
    return verdict;
  },

  summarizeInput(input) {
    const { board, path, start, end, stops } = input;
    return (
      `${plural(path.length - 1, 'move')} from ${describeSquare(start, board)} ` +
      (end ? `towards ${describeSquare(end, board)} ` : '') +
      (stops ? `${describeStops(routeOf(input))} ` : '') +
      `on ${describeTerrain(input)}`
    );
  },

  summarizeAnswer({ optimal, firstIllegalMove, firstWastedMove, movesLeft }, { stops }) {
    if (firstIllegalMove !== null) return `move ${firstIllegalMove} is illegal`;
    if (optimal) return 'optimal';
    const lost = stops ? 'no route left' : 'end out of reach';
    const left = movesLeft < 0 ? lost : `${plural(movesLeft, 'move')} left`;
    return `legal, ${firstWastedMove === null ? '' : `move ${firstWastedMove} wasted, `}${left}`;
  },
};

function routeOf(input: Input): RouteQuestion {
  return { stops: [], inOrder: false, ...input };
}

function searchesOf(input: Input): Searches {
  return {
    count: goalsOf(routeOf(input)).length,
    reason: 'Each stop takes one search, and so does the end.',
  };
}
