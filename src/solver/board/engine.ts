import type { Square } from '../../notation/square.js';
import { type Board, isFiniteBoard, squareCount } from './board.js';
import { MAX_CELL_SQUARES } from './cells/cells.js';
import { cellDistanceMap, cellEngine } from './cells/engine.js';
import { gridDistanceMap, gridEngine } from './grid/engine.js';
import { MAX_GRID_SQUARES } from './grid/grid.js';
import { openDistance } from './open/distance.js';
import { openReachableCount } from './open/reachable-count.js';
import { buildPath, type DistanceToGoal } from './path/build-path.js';
import { isLegalPath } from './path/legality.js';
import type { Path } from './path/path.js';
import { quadtreeEngine } from './quadtree/engine.js';
import { type FiniteTerrain, hasTraps, isTrap, type Terrain } from './terrain.js';

/** An engine is one algorithm for paths and distances. All engines find the same distances. */
export type Engine = {
  /** Returns null if there is no path. Neither `start` nor `end` may be a trap. */
  shortestPath(start: Square, end: Square): Path | null;
  reachableCount(start: Square, maxMoves: number): bigint;
  /**
   * Searches once from `end`. Until the next search, the result is valid for each of `wanted`, and
   * for any square nearer to `end` than one of them. No square given may be a trap.
   */
  distancesTo(end: Square, wanted: readonly Square[]): DistanceToGoal;
};

export type DistanceMap = {
  /** These are indexed by row and then column. A trap or an unreachable square has -1. */
  distances: number[][];
  /** `layers[d]` squares lie exactly d moves away. */
  layers: number[];
};

/** 'cells' writes out every square and searches them, by the grid engine or the cell engine. */
export type Method = 'formula' | 'cells' | 'quadtree';

export function methodFor(terrain: Terrain): Method {
  if (terrain.piece === undefined && !hasTraps(terrain)) return 'formula';
  return squareCount(terrain.board) <= maxFullSearchSquares(terrain) ? 'cells' : 'quadtree';
}

export function maxFullSearchSquares({ piece }: Terrain): number {
  return piece === undefined ? MAX_GRID_SQUARES : MAX_CELL_SQUARES;
}

/** Returns a shortest path, always the same one, or null if there is none. */
export function shortestPath(terrain: Terrain, start: Square, end: Square): Path | null {
  return isTrap(terrain, end) ? null : chooseEngine(terrain).shortestPath(start, end);
}

/** Counts the squares within `maxMoves` moves, including the start. */
export function reachableCount(terrain: Terrain, start: Square, maxMoves: number): bigint {
  return chooseEngine(terrain).reachableCount(start, maxMoves);
}

export function distanceMap(terrain: FiniteTerrain, start: Square): DistanceMap {
  return (terrain.piece === undefined ? gridDistanceMap : cellDistanceMap)(terrain, start);
}

export function chooseEngine(terrain: Terrain): Engine {
  const { board, piece, traps = [], trapMap } = terrain;
  const method = methodFor(terrain);
  if (method === 'formula') return openEngine(board);
  if (method === 'quadtree' && trapMap) throw new RangeError('The trap map is too large.');
  const search =
    method === 'cells' && isFiniteBoard(board)
      ? (piece === undefined ? gridEngine : cellEngine)({ ...terrain, board })
      : quadtreeEngine({ board, piece, traps });
  return piece === undefined ? tryingOpenPathFirst(terrain, search) : search;
}

/** This engine uses formulas, which hold for the knight on an open board: one with no traps. */
function openEngine(board: Board): Engine {
  return {
    shortestPath: (start, end) =>
      buildPath({ board }, start, (square) => openDistance(board, square, end)),
    reachableCount: (start, maxMoves) => openReachableCount(board, start, maxMoves),
    distancesTo: (end) => (square) => openDistance(board, square, end),
  };
}

/** Traps never shorten a path, so a search is needed only if the open path lands on a trap. */
function tryingOpenPathFirst(terrain: Terrain, search: Engine): Engine {
  return {
    ...search,
    shortestPath(start, end) {
      const path = openEngine(terrain.board).shortestPath(start, end);
      const stands = path === null || isLegalPath(terrain, path, end);
      return stands ? path : search.shortestPath(start, end);
    },
  };
}
