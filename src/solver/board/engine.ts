import { type Board, isFiniteBoard, squareCount } from './board.js';
import { MAX_GRID_SQUARES } from './grid/grid.js';
import { gridReachableCount } from './grid/reachable-count.js';
import { gridShortestPath } from './grid/shortest-path.js';
import { openReachableCount } from './open/reachable-count.js';
import { openShortestPath } from './open/shortest-path.js';
import { isLegalPath } from './path/is-legal-path.js';
import type { Path } from './path/path.js';
import type { SparseTerrain } from './quadtree/opening-position.js';
import { quadtreeReachableCount } from './quadtree/reachable-count.js';
import { quadtreeShortestPath } from './quadtree/shortest-path.js';
import type { Square } from './square.js';
import { type FiniteTerrain, hasTraps, isTrap, type Terrain } from './terrain.js';

/** One method of answering questions about one terrain. Wherever two apply, they agree. */
type Engine = {
  shortestPath(start: Square, end: Square): Path | null;
  reachableCount(start: Square, maxMoves: number): bigint;
};

/** A path of the fewest moves, always the same one; null if there is no way. */
export function shortestPath(terrain: Terrain, start: Square, end: Square): Path | null {
  return isTrap(terrain, end) ? null : chooseEngine(terrain).shortestPath(start, end);
}

/** How many squares lie within `maxMoves` moves, the start included. */
export function reachableCount(terrain: Terrain, start: Square, maxMoves: number): bigint {
  return chooseEngine(terrain).reachableCount(start, maxMoves);
}

function chooseEngine(terrain: Terrain): Engine {
  const { board, traps } = terrain;
  if (!hasTraps(terrain)) return openEngine(board);
  if (isFiniteBoard(board) && squareCount(board) <= MAX_GRID_SQUARES) {
    return tryingOpenPathFirst(terrain, gridEngine({ ...terrain, board }));
  }
  if (!traps) throw new RangeError(`A trap map may have at most ${MAX_GRID_SQUARES} squares.`);
  return tryingOpenPathFirst(terrain, quadtreeEngine({ board, traps }));
}

function openEngine(board: Board): Engine {
  return {
    shortestPath: (start, end) => openShortestPath(board, start, end),
    reachableCount: (start, maxMoves) => openReachableCount(board, start, maxMoves),
  };
}

function gridEngine(terrain: FiniteTerrain): Engine {
  return {
    shortestPath: (start, end) => gridShortestPath(terrain, start, end),
    reachableCount: (start, maxMoves) => gridReachableCount(terrain, start, maxMoves),
  };
}

/** Either question may throw SearchBudgetError. */
function quadtreeEngine(terrain: SparseTerrain): Engine {
  return {
    shortestPath: (start, end) => quadtreeShortestPath(terrain, start, end),
    reachableCount: (start, maxMoves) => quadtreeReachableCount(terrain, start, maxMoves),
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
