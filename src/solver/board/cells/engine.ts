import { isOnBoard } from '../board.js';
import type { DistanceMap, Engine } from '../engine.js';
import { encodeRuns } from '../path/encode-runs.js';
import type { Path } from '../path/path.js';
import type { Square } from '../square.js';
import type { FiniteTerrain } from '../terrain.js';
import { CellFlood } from './flood.js';

/** This engine searches square by square, and so serves any piece. */
export function cellEngine(terrain: FiniteTerrain): Engine {
  let reusedFlood: CellFlood | undefined;
  const floodTo = (end: Square): CellFlood =>
    (reusedFlood ??= new CellFlood(terrain, 'backward')).startAt(end);
  return {
    shortestPath: (start, end) => cellShortestPath(floodTo(end), start),

    reachableCount(start, maxMoves) {
      const flood = new CellFlood(terrain, 'forward').startAt(start);
      while (flood.depth < maxMoves && flood.frontierSize > 0) flood.advance();
      return BigInt(flood.reached);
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

/** Finds a shortest path. `flood` must be a backward search, just started at the path's end. */
function cellShortestPath(flood: CellFlood, start: Square): Path | null {
  if (!flood.spreadTo(start)) return null;

  const { cells } = flood;
  const offsets = cells.offsetsOf(cells.moves);
  const taken = new Uint8Array(flood.depth);
  for (let made = 0, cell = cells.cellOf(start); made < taken.length; made++) {
    // The move made two moves ago is tried first. That continues a straight line or a zigzag,
    // either of which is stored as a single run.
    let move = made < 2 ? 0 : taken[made - 2]!;
    while (flood.depthOf(cell + offsets[move]!) !== taken.length - made - 1) {
      move = (move + 1) % offsets.length;
    }
    taken[made] = move;
    cell += offsets[move]!;
  }
  return { start, moves: taken.length, runs: encodeRuns(taken, cells.moves) };
}
