// This engine serves a leaper on a huge board. A leaper's moves can be taken back, so a flood from
// the end tells how far each square is from it.
import type { Engine } from '../engine.js';
import { canCross, movesOf } from '../moves.js';
import { buildPath, type DistanceToGoal } from '../path/build-path.js';
import type { Square } from '../square.js';
import { type Budget, budgetFor } from './budget.js';
import { QuadtreeFlood } from './flood.js';
import { NodeStore } from './node-store.js';
import type { SparseTerrain } from './opening-position.js';

/** A start's flood only checks whether it is walled in, so it goes this many times less deep. */
const START_FLOOD_LAG = 256;

/** Every run of a path asks for at least one distance, so this pays for the path as it grows. */
const DISTANCE_BYTES = 16;

/** This engine's questions share a budget, and any of them may throw SearchBudgetError. */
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
  const pockets: QuadtreeFlood[] = [];
  let depth = 0;

  for (const start of starts) {
    if (!canCross(moves, start.row - end.row, start.col - end.col)) continue;
    if (pockets.some((pocket) => pocket.hasReached(start))) continue;
    // This ends. On a finite board every flood runs out. On the infinite one, finitely many traps
    // leave a single unbounded region: either both ends are in it, or one is in a finite pocket.
    let fromStart: QuadtreeFlood | undefined;
    while (!fromEnd.isExhausted && !fromEnd.hasReached(start)) {
      fromStart ??= new QuadtreeFlood(store, terrain, start);
      fromStart.spreadTo(Math.floor(depth / START_FLOOD_LAG));
      // The flood from the start is the shallower, so it has not reached the other end either.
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
