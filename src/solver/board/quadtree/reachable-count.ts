import type { Square } from '../square.js';
import { Budget } from './budget.js';
import { QuadtreeFlood } from './flood.js';
import { NodeStore } from './node-store.js';
import type { SparseTerrain } from './opening-position.js';

export function quadtreeReachableCount(
  terrain: SparseTerrain,
  start: Square,
  maxMoves: number,
  budget: Budget = new Budget(),
): bigint {
  const flood = new QuadtreeFlood(new NodeStore(budget), terrain, start);
  flood.spreadTo(maxMoves);
  return flood.countReached();
}
