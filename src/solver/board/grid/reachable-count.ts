import type { Square } from '../square.js';
import type { FiniteTerrain } from '../terrain.js';
import { GridFlood } from './flood.js';
import { Grid } from './grid.js';

export function gridReachableCount(
  terrain: FiniteTerrain,
  start: Square,
  maxMoves: number,
): bigint {
  const grid = new Grid(terrain);
  const flood = new GridFlood(grid, grid.cellOf(start));

  let count = flood.countFrontier();
  while (flood.depth < maxMoves && flood.frontierSize > 0) {
    flood.advance();
    count += flood.countFrontier();
  }
  return BigInt(count);
}
