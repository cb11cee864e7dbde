// Stops are the squares that a route must visit.
import { checkListed } from '../../errors.js';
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
  if (route.inOrder) {
    checkListed('stops', length, MAX_STOPS_IN_ORDER, 'squares');
  } else if (length > MAX_STOPS_IN_ANY_ORDER) {
    checkListed('stops', length, MAX_STOPS_IN_ANY_ORDER, 'different squares', inOrderAdvice(route));
  }
  checkSearches(route, searches);
}

function inOrderAdvice(route: RouteQuestion): string {
  const most = Math.min(MAX_STOPS_IN_ORDER, mostSearches(route) - (route.end ? 1 : 0));
  return route.stops.length <= most
    ? ` With inOrder: true it may list ${formatInteger(most)}.`
    : '';
}

export function isCheapRoute(route: RouteQuestion, { count }: Searches): boolean {
  return route.stops.length <= 8 && count * searchSteps(route) <= CHEAP_SEARCH_STEPS;
}

export function describeStops({ stops, inOrder }: Stops): string {
  return `by ${plural(stops.length, 'stop')}${inOrder ? ' in order' : ''}`;
}
