// shortestRoute, checkPath and distanceTable each make many searches, which share one budget.
import { type ApiError, overLimit } from '../../errors.js';
import { grouped } from '../../notation/text.js';
import {
  methodFor,
  movesOf,
  type OnSearch,
  reachOf,
  SearchBudgetError,
  squareCount,
  type Terrain,
} from '../../solver/board/index.js';
import { searchSteps } from './search.js';

/** A step is one move tried from one square. */
const MAX_STEPS = 5.5e8;
/** On a huge board each search pays for every trap, so this limits searches times traps. */
const MAX_SPARSE_TRAPS = 10_000;

export interface Searches {
  readonly count: number;
  /** This sentence tells the user why there are so many searches. */
  readonly reason: string;
}

/** Returns the limit on searches that is known before solving. Only a huge board has one. */
export function mostSearches(terrain: Terrain): number {
  if (methodFor(terrain) !== 'quadtree') return Infinity;
  return Math.floor(MAX_SPARSE_TRAPS / (terrain.traps?.length ?? 0));
}

export function checkSearches(terrain: Terrain, searches: Searches): void {
  const most = mostSearches(terrain);
  if (searches.count > most) throw tooMany(terrain, searches, most);
}

/** Runs `solve`, and charges each search as it ends, since only then is its cost known. */
export function withinBudget<T>(
  terrain: Terrain,
  searches: Searches,
  solve: (onSearch: OnSearch) => T,
): T {
  let [made, steps] = [0, 0];
  try {
    return solve((depth) => {
      steps += stepsTo(depth, terrain);
      const nextFits = steps + stepsTo(Infinity, terrain) <= MAX_STEPS;
      if (++made < searches.count && !nextFits) throw tooMany(terrain, searches, made);
    });
  } catch (error) {
    if (error instanceof SearchBudgetError && made > 0) throw tooMany(terrain, searches, made);
    throw error;
  }
}

/** Returns the most steps that a search to this depth takes, on a board that is held in memory. */
function stepsTo(depth: number, terrain: Terrain): number {
  if (methodFor(terrain) !== 'cells') return 0;
  const squares = squareCount(terrain.board);
  const side = 2 * depth * Math.max(...reachOf(movesOf(terrain))) + 1;
  // The knight's search also copies the board's bits, which costs about a step for 64 squares.
  const copying = terrain.piece === undefined ? squares / 64 : 0;
  return copying + searchSteps(terrain) * Math.min(side ** 2 / squares, 1);
}

function tooMany(terrain: Terrain, { count, reason }: Searches, most: number): ApiError {
  const hasSparseTraps = mostSearches(terrain) < Infinity;
  return overLimit(
    `This question takes ${grouped(count)} searches of the board, and only ${grouped(most)} fit. ` +
      `${reason} Give fewer squares, or ${hasSparseTraps ? 'fewer traps' : 'nearer ones'}.`,
  );
}
