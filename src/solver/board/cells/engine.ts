import type { Square } from '../../../notation/square.js';
import { isOnBoard } from '../board.js';
import type { DistanceMap, Engine } from '../engine.js';
import { movesToSource } from '../flood.js';
import { encodeRuns } from '../path/encode-runs.js';
import type { FiniteTerrain } from '../terrain.js';
import { CellFlood } from './flood.js';

export function cellEngine(terrain: FiniteTerrain): Engine {
  let reusedFlood: CellFlood | undefined;
  const floodTo = (end: Square): CellFlood =>
    (reusedFlood ??= new CellFlood(terrain, 'backward')).startAt(end);
  return {
    shortestPath(start, end) {
      const flood = floodTo(end);
      if (!flood.spreadTo(start)) return null;
      const { cells } = flood;
      const taken = movesToSource(flood, cells.cellOf(start), cells.offsetsOf(cells.moves));
      return { start, moves: taken.length, runs: encodeRuns(taken, cells.moves) };
    },

    reachableCount(start, maxMoves) {
      const flood = new CellFlood(terrain, 'forward').startAt(start);
      while (flood.depth < maxMoves && flood.frontierSize > 0) flood.advance();
      return BigInt(flood.reachedCount);
    },

    distancesTo(end, wanted) {
      const flood = floodTo(end);
      for (const square of wanted) flood.spreadTo(square);
      return (square) => {
        if (!isOnBoard(terrain.board, square)) return Infinity;
        const depth = flood.depthOf(flood.cells.cellOf(square));
        return depth < 0 ? Infinity : depth;
      };
    },
  };
}

export function cellDistanceMap(terrain: FiniteTerrain, start: Square): DistanceMap {
  const flood = new CellFlood(terrain, 'forward').startAt(start);
  const layers: number[] = [];
  while (flood.frontierSize > 0) {
    layers.push(flood.frontierSize);
    flood.advance();
  }
  const { rows, cols } = terrain.board;
  const distances = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => flood.depthOf(flood.cells.cellOf({ row, col }))),
  );
  return { distances, layers };
}
