import { isOnBoard } from '../board.js';
import type { DistanceToGoal } from '../path/build-path.js';
import type { Square } from '../square.js';
import type { FiniteTerrain } from '../terrain.js';
import { WORD_BITS } from './bits.js';
import { GridFlood } from './flood.js';
import { Grid } from './grid.js';

export type DistanceMap = {
  /** By row and then column; -1 for a trap or a square that cannot be reached. */
  distances: number[][];
  /** `layers[d]` squares lie exactly d moves away. */
  layers: number[];
};

export function gridDistanceMap(terrain: FiniteTerrain, start: Square): DistanceMap {
  const grid = new Grid(terrain);
  const flood = new GridFlood(grid, grid.cellOf(start));
  const depths = new Int32Array(grid.free.length * WORD_BITS).fill(-1);

  const layers: number[] = [];
  while (flood.frontierSize > 0) {
    layers.push(flood.countFrontier());
    flood.noteDepths(depths);
    flood.advance();
  }

  const distances: number[][] = [];
  for (let row = 0; row < terrain.board.rows; row++) {
    const line = new Array<number>(terrain.board.cols);
    for (let col = 0; col < line.length; col++) line[col] = depths[grid.cellOf({ row, col })]!;
    distances.push(line);
  }
  return { distances, layers };
}

/** Makes the knight's `distancesTo`. Its searches share one array of depths, which is never cleared. */
export function gridDistances(
  terrain: FiniteTerrain,
): (end: Square, wanted: readonly Square[]) => DistanceToGoal {
  const grid = new Grid(terrain);
  const depths = new Int32Array(grid.free.length * WORD_BITS);
  return (end, wanted) => {
    const flood = new GridFlood(grid, grid.cellOf(end));
    flood.noteDepths(depths);
    for (const square of wanted) {
      while (!flood.hasReached(grid.cellOf(square)) && flood.frontierSize > 0) {
        flood.advance();
        flood.noteDepths(depths);
      }
    }
    return (square) => {
      const cell = grid.cellOf(square);
      return isOnBoard(terrain.board, square) && flood.hasReached(cell) ? depths[cell]! : Infinity;
    };
  };
}
