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
import type { Square } from './square.js';
import { type FiniteTerrain, hasTraps, isTrap, type Terrain } from './terrain.js';

/** One method of answering questions about one terrain. Wherever two apply, they agree. */
export type Engine = {
  /** Neither end may be a trap. */
  shortestPath(start: Square, end: Square): Path | null;
  reachableCount(start: Square, maxMoves: number): bigint;
  /**
   * Makes one search from `end`. Until the next, the result knows the distance of each of `wanted`,
   * and of every square that is nearer than one of them. Neither `end` nor those may be traps.
   */
  distancesTo(end: Square, wanted: readonly Square[]): DistanceToGoal;
};

export type DistanceMap = {
  /** By row and then column; -1 for a trap or a square that cannot be reached. */
  distances: number[][];
  /** `layers[d]` squares lie exactly d moves away. */
  layers: number[];
};

export type Method = 'formula' | 'cells' | 'quadtree';

export function methodFor(terrain: Terrain): Method {
  if (terrain.piece === undefined && !hasTraps(terrain)) return 'formula';
  return squareCount(terrain.board) <= mostCells(terrain) ? 'cells' : 'quadtree';
}

/** The most squares of a board that is written out to be searched. */
export function mostCells({ piece }: Terrain): number {
  return piece === undefined ? MAX_GRID_SQUARES : MAX_CELL_SQUARES;
}

/** A path of the fewest moves, always the same one; null if there is no way. */
export function shortestPath(terrain: Terrain, start: Square, end: Square): Path | null {
  return isTrap(terrain, end) ? null : chooseEngine(terrain).shortestPath(start, end);
}

/** How many squares lie within `maxMoves` moves, the start included. */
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

function openEngine(board: Board): Engine {
  return {
    shortestPath: (start, end) =>
      buildPath({ board }, start, (square) => openDistance(board, square, end)),
    reachableCount: (start, maxMoves) => openReachableCount(board, start, maxMoves),
    distancesTo: (end) => (square) => openDistance(board, square, end),
  };
}

/** Traps never shorten a path or open a way, so the open board's answer stands if it meets none. */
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
