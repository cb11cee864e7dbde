import { type Board, isFiniteBoard, squareCount } from './board.js';
import { type DistanceMap, gridDistanceMap, gridDistances } from './grid/distance-map.js';
import { Grid, MAX_GRID_SQUARES } from './grid/grid.js';
import { gridReachableCount } from './grid/reachable-count.js';
import { gridShortestPath } from './grid/shortest-path.js';
import { openDistance } from './open/distance.js';
import { openReachableCount } from './open/reachable-count.js';
import { openShortestPath } from './open/shortest-path.js';
import type { DistanceToGoal } from './path/build-path.js';
import { isLegalPath } from './path/is-legal-path.js';
import type { Path } from './path/path.js';
import { MAX_CELL_SQUARES } from './cells/cells.js';
import { CellFlood } from './cells/flood.js';
import {
  cellDistanceMap,
  cellDistancesTo,
  cellReachableCount,
  cellShortestPath,
} from './cells/questions.js';
import { budgetFor } from './quadtree/budget.js';
import type { SparseTerrain } from './quadtree/opening-position.js';
import { quadtreeReachableCount } from './quadtree/reachable-count.js';
import { quadtreeDistancesTo, quadtreeShortestPath } from './quadtree/shortest-path.js';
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
    shortestPath: (start, end) => openShortestPath(board, start, end),
    reachableCount: (start, maxMoves) => openReachableCount(board, start, maxMoves),
    distancesTo: (end) => (square) => openDistance(board, square, end),
  };
}

/** The knight's bit-parallel search. It writes the board out once, and only if it must search. */
function gridEngine(terrain: FiniteTerrain): Engine {
  let grid: Grid | undefined;
  let distancesTo: Engine['distancesTo'] | undefined;
  return {
    shortestPath: (start, end) => gridShortestPath((grid ??= new Grid(terrain)), start, end),
    reachableCount: (start, maxMoves) => gridReachableCount(terrain, start, maxMoves),
    distancesTo: (end, wanted) => (distancesTo ??= gridDistances(terrain))(end, wanted),
  };
}

function cellEngine(terrain: FiniteTerrain): Engine {
  let flood: CellFlood | undefined;
  const floodTo = (end: Square): CellFlood =>
    (flood ??= new CellFlood(terrain, 'backward')).startAt(end);
  return {
    shortestPath: (start, end) => cellShortestPath(floodTo(end), start),
    reachableCount: (start, maxMoves) => cellReachableCount(terrain, start, maxMoves),
    distancesTo: (end, wanted) => cellDistancesTo(terrain.board, floodTo(end), wanted),
  };
}

/** Its questions share a budget, and any of them may throw SearchBudgetError. */
function quadtreeEngine(terrain: SparseTerrain): Engine {
  const budget = budgetFor(terrain);
  return {
    shortestPath: (start, end) => quadtreeShortestPath(terrain, start, end, budget),
    reachableCount: (start, maxMoves) => quadtreeReachableCount(terrain, start, maxMoves, budget),
    distancesTo: (end, wanted) => quadtreeDistancesTo(terrain, end, wanted, budget),
  };
}

/** Traps never shorten a path or open a way, so the open board's answer stands if it meets none. */
function tryingOpenPathFirst(terrain: Terrain, search: Engine): Engine {
  return {
    ...search,
    shortestPath(start, end) {
      const path = openShortestPath(terrain.board, start, end);
      const stands = path === null || isLegalPath(terrain, path, end);
      return stands ? path : search.shortestPath(start, end);
    },
  };
}
