// This engine serves boards that are too large to write out. Its paths and distances need a leaper,
// whose moves can be reversed, so that a flood from the end also gives distances to the end.
import type { Square } from '../../../notation/square.js';
import type { Engine } from '../engine.js';
import { canCross, movesOf } from '../moves.js';
import { buildPath, type DistanceToGoal } from '../path/build-path.js';
import { type Budget, budgetFor } from './budget.js';
import { QuadtreeFlood } from './flood.js';
import { NodeStore } from './node-store.js';
import type { SparseTerrain } from './opening-position.js';

/** A flood from a start goes this many times less deep, as it only checks for being walled in. */
const START_FLOOD_LAG = 256;

/** Each distance that is looked up costs this much, which pays for the path that is built. */
const DISTANCE_BYTES = 16;

/** All calls of the engine share one memory budget, and any may throw SearchBudgetError. */
export function quadtreeEngine(
  terrain: SparseTerrain,
  budget: Budget = budgetFor(terrain),
): Engine {
  return {
    shortestPath: (start, end) =>
      buildPath(terrain, start, distancesTo(terrain, end, [start], budget)),
    distancesTo: (end, wanted) => distancesTo(terrain, end, wanted, budget),
    reachableCount(start, maxMoves) {
      const flood = new QuadtreeFlood(new NodeStore(budget), terrain, start);
      flood.spreadTo(maxMoves);
      return flood.countReached();
    },
  };
}

/** Floods from `end` until each of `starts` is reached or proves cut off. None may be a trap. */
function distancesTo(
  terrain: SparseTerrain,
  end: Square,
  starts: readonly Square[],
  budget: Budget,
): DistanceToGoal {
  const store = new NodeStore(budget);
  const fromEnd = new QuadtreeFlood(store, terrain, end);
  const moves = movesOf(terrain);
  // A pocket is a walled-in region that has been flooded in full, and does not hold the end.
  const pockets: QuadtreeFlood[] = [];
  let depth = 0;

  for (const start of starts) {
    if (!canCross(moves, start.row - end.row, start.col - end.col)) continue;
    if (pockets.some((pocket) => pocket.hasReached(start))) continue;
    // The loop below always ends. On a finite board every flood runs out. On the infinite one,
    // finitely many traps leave one unbounded region: both ends are in it, or one is in a pocket.
    let fromStart: QuadtreeFlood | undefined;
    while (!fromEnd.isExhausted && !fromEnd.hasReached(start)) {
      fromStart ??= new QuadtreeFlood(store, terrain, start);
      fromStart.spreadTo(Math.floor(depth / START_FLOOD_LAG));
      // The deeper flood from the end has not reached the start, so this one has not reached the
      // end. If it has run out, the start is walled in.
      if (fromStart.isExhausted) {
        pockets.push(fromStart);
        break;
      }
      depth = Math.max(2 * depth, 1);
      fromEnd.spreadTo(depth);
    }
  }

  return (square) => {
    budget.spend(DISTANCE_BYTES);
    return fromEnd.distanceTo(square);
  };
}
