import { buildPath } from '../path/build-path.js';
import type { Path } from '../path/path.js';
import type { Square } from '../square.js';
import { Budget } from './budget.js';
import { QuadtreeFlood } from './flood.js';
import { NodeStore } from './node-store.js';
import type { SparseTerrain } from './opening-position.js';

/** The flood from the start only looks for a pocket, so it goes this many times less deep. */
const START_FLOOD_LAG = 256;

/** Every run of a path asks for at least one distance, so this pays for the path as it grows. */
const DISTANCE_BYTES = 16;

/** Neither end may be a trap. */
export function quadtreeShortestPath(
  terrain: SparseTerrain,
  start: Square,
  end: Square,
  budget: Budget = new Budget(),
): Path | null {
  const store = new NodeStore(budget);
  const fromEnd = new QuadtreeFlood(store, terrain, end);
  const fromStart = new QuadtreeFlood(store, terrain, start);

  // This ends. On a finite board every flood dries up. On the infinite one, finitely many traps
  // leave a single unbounded region: either both ends are in it, or one is in a finite pocket.
  for (let depth = 1; fromEnd.distanceTo(start) === Infinity; depth *= 2) {
    // The flood from the start is the shallower, so it has not reached the other end either.
    if (fromEnd.hasDriedUp || fromStart.hasDriedUp) return null;
    fromEnd.spreadTo(depth);
    fromStart.spreadTo(Math.floor(depth / START_FLOOD_LAG));
  }

  // The flood has passed the start, so it knows the distance of every square of a shortest path.
  return buildPath(terrain, start, (square) => {
    budget.spend(DISTANCE_BYTES);
    return fromEnd.distanceTo(square);
  });
}
