// Stops are the squares that a route must visit.
import { overLimit } from '../../errors.js';
import { plural, formatInteger } from '../../notation/text.js';
import type { RouteQuestion, Square } from '../../solver/board/index.js';
import { checkPieceOnHugeBoard } from './piece.js';
import { checkSearches, mostSearches, type Searches } from './search-budget.js';
import { CHEAP_SEARCH_STEPS, checkBoardQuestion, searchSteps } from './search.js';
import { checkSquares } from './square.js';
import { sortedSet } from './canonical-traps.js';

type Stops = Pick<RouteQuestion, 'stops' | 'inOrder'>;

const MAX_STOPS_IN_ORDER = 1000;
const MAX_STOPS_IN_ANY_ORDER = 18;

export function canonicalStops(stops: Square[], inOrder: boolean | null | undefined): Stops {
  return inOrder ? { stops, inOrder } : { stops: sortedSet(stops), inOrder: false };
}

export function checkRoute(route: RouteQuestion, searches: Searches): void {
  checkBoardQuestion(route);
  checkSquares('stops', route.stops, route.board);
  checkPieceOnHugeBoard(route, 'distances');
  const { length } = route.stops;
  const most = route.inOrder ? MAX_STOPS_IN_ORDER : MAX_STOPS_IN_ANY_ORDER;
  if (length > most) {
    const mostInOrder = Math.min(MAX_STOPS_IN_ORDER, mostSearches(route) - (route.end ? 1 : 0));
    throw overLimit(
      `stops may list at most ${formatInteger(most)} ${route.inOrder ? '' : 'different '}` +
        `squares, but lists ${formatInteger(length)}.` +
        (length <= mostInOrder
          ? ` With inOrder: true it may list ${formatInteger(mostInOrder)}.`
          : ''),
    );
  }
  checkSearches(route, searches);
}

export function isCheapRoute(route: RouteQuestion, { count }: Searches): boolean {
  return route.stops.length <= 8 && count * searchSteps(route) <= CHEAP_SEARCH_STEPS;
}

export function describeStops({ stops, inOrder }: Stops): string {
  return `by ${plural(stops.length, 'stop')}${inOrder ? ' in order' : ''}`;
}
