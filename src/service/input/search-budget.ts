// Some questions search the board many times. This file limits the total work of those searches.
import { type ApiError, overLimit } from '../../errors.js';
import { formatInteger } from '../../notation/text.js';
import {
  methodFor,
  type OnSearch,
  SearchBudgetError,
  squareCount,
  type Terrain,
} from '../../solver/board/index.js';
import { longestReach } from './piece.js';
import { searchSteps } from './search.js';

/** This limit is in the steps that `boardSteps` counts. */
const MAX_STEPS = 5.5e8;
/** On a huge board, the cost of a search grows with the number of traps. */
const MAX_SEARCHES_TIMES_TRAPS = 10_000;

export interface Searches {
  readonly count: number;
  /** This sentence tells the user why there are so many searches. */
  readonly reason: string;
}

/** Returns the limit on searches that is known before solving. Only a huge board has one. */
export function mostSearches(terrain: Terrain): number {
  if (methodFor(terrain) !== 'quadtree') return Infinity;
  return Math.floor(MAX_SEARCHES_TIMES_TRAPS / (terrain.traps?.length ?? 0));
}

export function checkSearches(terrain: Terrain, searches: Searches): void {
  const most = mostSearches(terrain);
  if (searches.count > most) throw tooManySearches(terrain, searches, most);
}

/** Charges each search as it ends, when its cost is known, and throws if the next may not fit. */
export function withSearchBudget<T>(
  terrain: Terrain,
  searches: Searches,
  solve: (onSearch: OnSearch) => T,
): T {
  let [made, steps] = [0, 0];
  try {
    return solve((depth) => {
      steps += stepsToDepth(depth, terrain);
      const nextFits = steps + stepsToDepth(Infinity, terrain) <= MAX_STEPS;
      if (++made < searches.count && !nextFits) throw tooManySearches(terrain, searches, made);
    });
  } catch (error) {
    if (error instanceof SearchBudgetError && made > 0)
      throw tooManySearches(terrain, searches, made);
    throw error;
  }
}

/** Returns the most steps that a search to this depth takes, on a board that is held in memory. */
function stepsToDepth(depth: number, terrain: Terrain): number {
  if (methodFor(terrain) !== 'cells') return 0;
  const squares = squareCount(terrain.board);
  const side = 2 * depth * longestReach(terrain) + 1;
  // The knight's search also copies the board's bits, which costs about a step for 64 squares.
  const copying = terrain.piece === undefined ? squares / 64 : 0;
  return copying + searchSteps(terrain) * Math.min(side ** 2 / squares, 1);
}

function tooManySearches(terrain: Terrain, { count, reason }: Searches, most: number): ApiError {
  const isLimitedByTraps = mostSearches(terrain) < Infinity;
  return overLimit(
    `This question takes ${formatInteger(count)} searches of the board, ` +
      `and only ${formatInteger(most)} fit. ${reason} ` +
      `Give fewer squares, or ${isLimitedByTraps ? 'fewer traps' : 'nearer ones'}.`,
  );
}
