import type { Square } from '../../../notation/square.js';
import { isOnBoard } from '../board.js';
import type { DistanceMap, Engine } from '../engine.js';
import { movesToSource } from '../flood.js';
import { KNIGHT_MOVES, oppositeMove } from '../moves.js';
import { encodeRuns } from '../path/encode-runs.js';
import type { Path } from '../path/path.js';
import type { FiniteTerrain } from '../terrain.js';
import { GridFlood } from './flood.js';
import { Grid } from './grid.js';

export function gridEngine(terrain: FiniteTerrain): Engine {
  let builtGrid: Grid | undefined;
  let depths: Int32Array | undefined;
  const getGrid = (): Grid => (builtGrid ??= new Grid(terrain));
  return {
    shortestPath: (start, end) => gridShortestPath(getGrid(), start, end),

    reachableCount(start, maxMoves) {
      const flood = new GridFlood(getGrid(), start);
      let count = flood.countFrontier();
      while (flood.depth < maxMoves && flood.frontierSize > 0) {
        flood.advance();
        count += flood.countFrontier();
      }
      return BigInt(count);
    },

    distancesTo(end, wanted) {
      const grid = getGrid();
      // The searches share this array. It is never cleared, since only reached cells are read.
      const known = (depths ??= new Int32Array(grid.cellCount));
      const flood = new GridFlood(grid, end, known);
      for (const square of wanted) flood.spreadTo(square);
      return (square) => {
        const cell = grid.cellOf(square);
        return isOnBoard(terrain.board, square) && flood.hasReached(cell) ? known[cell]! : Infinity;
      };
    },
  };
}

export function gridDistanceMap(terrain: FiniteTerrain, start: Square): DistanceMap {
  const grid = new Grid(terrain);
  const depths = new Int32Array(grid.cellCount).fill(-1);
  const flood = new GridFlood(grid, start, depths);

  const layers: number[] = [];
  while (flood.frontierSize > 0) {
    layers.push(flood.countFrontier());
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

/**
 * Searches breadth-first from both ends, neither of them a trap, until the two floods meet. The
 * smaller frontier always advances, so a walled-in end is detected at once, whichever end it is.
 */
function gridShortestPath(grid: Grid, start: Square, end: Square): Path | null {
  const fromStart = new GridFlood(grid, start);
  const fromEnd = new GridFlood(grid, end);

  // Until the floods meet, every path is longer than their two depths together. So the first
  // cell that they share lies on both frontiers, and on a shortest path.
  let meeting = fromStart.findMeeting(fromEnd);
  while (meeting === undefined) {
    const smaller = fromStart.frontierSize <= fromEnd.frontierSize ? fromStart : fromEnd;
    smaller.advance();
    if (smaller.frontierSize === 0) return null;
    meeting = smaller.findMeeting(smaller === fromStart ? fromEnd : fromStart);
  }

  const offsets = grid.offsetsOf(KNIGHT_MOVES);
  const moves = new Uint8Array(fromStart.depth + fromEnd.depth);
  moves.set(movesToSource(fromStart, meeting, offsets).reverse().map(oppositeMove));
  moves.set(movesToSource(fromEnd, meeting, offsets), fromStart.depth);
  return { start, moves: moves.length, runs: encodeRuns(moves, KNIGHT_MOVES) };
}
