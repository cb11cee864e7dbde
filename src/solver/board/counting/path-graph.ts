import { WORD_BITS } from '../grid/bits.js';
import { GridFlood } from '../grid/flood.js';
import { Grid } from '../grid/grid.js';
import { KNIGHT_MOVES, type Move } from '../moves.js';
import type { Square } from '../square.js';
import { isTrap, type Terrain } from '../terrain.js';
import { crop, inWindow, type Window } from './window.js';

/** In the order of the squares that they lead to: by row, and then by column. Histories store indexes into it. */
export const MOVES_IN_ORDER: readonly Move[] = KNIGHT_MOVES.toSorted(
  (a, b) => a[0] - b[0] || a[1] - b[1],
);

/**
 * The squares that lie on a shortest path, as nodes, and the moves between them, as edges. Nodes are
 * numbered layer by layer, from the start at 0 to the end.
 */
export interface PathGraph {
  readonly moves: number;
  readonly nodes: number;
  /** Layer d, the nodes d moves from the start, runs from layerStart[d] up to layerStart[d + 1]. */
  readonly layerStart: readonly number[];
  /** The edges from a node run from edgeStart[node] up to edgeStart[node + 1], in MOVES_IN_ORDER. */
  readonly edgeStart: readonly number[];
  /** Each is its target node times 8, plus the index of its move. */
  readonly edges: readonly number[];
}

export const targetOf = (edge: number): number => edge >>> 3;
export const moveOf = (edge: number): number => edge & 7;

/** Undefined if there is no path. `window` must hold every shortest path, and fit a Grid. */
export function pathGraph(
  terrain: Terrain,
  window: Window,
  start: Square,
  end: Square,
): PathGraph | undefined {
  if (isTrap(terrain, end)) return undefined;
  const grid = new Grid(crop(terrain, window));
  const source = grid.cellOf(inWindow(window, start));
  const fromEnd = new GridFlood(grid, grid.cellOf(inWindow(window, end)));
  while (!fromEnd.hasReached(source)) {
    fromEnd.advance();
    if (fromEnd.frontierSize === 0) return undefined;
  }

  // Every move that lowers the distance to the end keeps to a shortest path, and no other does.
  const offsets = MOVES_IN_ORDER.map(([dRow, dCol]) => grid.cellOffset(dRow, dCol));
  const nodeAt = new Int32Array(grid.free.length * WORD_BITS);
  const cells = [source];
  const layerStart = [0];
  const edgeStart = [0];
  const edges: number[] = [];
  for (let node = 0, distance = fromEnd.depth; distance >= 0; distance--) {
    const layerEnd = cells.length;
    for (; node < layerEnd; node++) {
      for (let move = 0; distance > 0 && move < offsets.length; move++) {
        const cell = cells[node]! + offsets[move]!;
        if (!fromEnd.isNeighbourAtDepth(cell, distance - 1)) continue;
        // No edge leads to the start, so 0 can mean that a cell has no node yet.
        nodeAt[cell] ||= cells.push(cell) - 1;
        edges.push(nodeAt[cell] * 8 + move);
      }
      edgeStart.push(edges.length);
    }
    layerStart.push(layerEnd);
  }
  return { moves: fromEnd.depth, nodes: cells.length, layerStart, edgeStart, edges };
}
