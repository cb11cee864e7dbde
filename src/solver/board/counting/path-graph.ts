import type { Square } from '../../../notation/square.js';
import { GridFlood } from '../grid/flood.js';
import { Grid } from '../grid/grid.js';
import { sortedMoves, KNIGHT_MOVES, type Move } from '../moves.js';
import { CellFlood } from '../cells/flood.js';
import { isTrap, type Terrain } from '../terrain.js';
import { crop, relativeToWindow, type Window } from './window.js';

/** Recorded paths are stored as indexes into this list, so its order must not change. */
export const SORTED_KNIGHT_MOVES: readonly Move[] = sortedMoves(KNIGHT_MOVES);

/**
 * The nodes are the squares that lie on a shortest path, and the edges are the moves between them.
 * Nodes are numbered layer by layer, from the start at 0 to the end.
 */
export interface PathGraph {
  readonly moves: number;
  readonly nodes: number;
  /** These are the piece's moves, in the order of the squares that they lead to. */
  readonly steps: readonly Move[];
  /** Layer d, the nodes d moves from the start, runs from layerStart[d] up to layerStart[d + 1]. */
  readonly layerStart: readonly number[];
  /** A node's edges run from edgeStart[node] up to edgeStart[node + 1], in the order of `steps`. */
  readonly edgeStart: readonly number[];
  /** Each edge is its target node times 64, plus the index of its move in `steps`. */
  readonly edges: readonly number[];
}

export const targetOf = (edge: number): number => edge >>> 6;
export const moveIndexOf = (edge: number): number => edge & 63;

/**
 * Returns undefined if there is no path. `window` must hold every shortest path, and fit in memory.
 * `onEdges` is told how many edges there are so far, and may throw to stop the work.
 */
export function pathGraph(
  terrain: Terrain,
  window: Window,
  start: Square,
  end: Square,
  onEdges: (edges: number) => void = () => undefined,
): PathGraph | undefined {
  if (isTrap(terrain, end)) return undefined;
  const cropped = crop(terrain, window);
  const [from, to] = [relativeToWindow(window, start), relativeToWindow(window, end)];
  const flood =
    terrain.piece === undefined
      ? new GridFlood(new Grid(cropped), to)
      : new CellFlood(cropped, 'backward').startAt(to);
  if (!flood.spreadTo(from)) return undefined;

  const moves = flood.depth;
  const [layout, cellCount, steps] =
    flood instanceof GridFlood
      ? [flood.grid, flood.grid.cellCount, SORTED_KNIGHT_MOVES]
      : [flood.cells, flood.cells.free.length, flood.cells.moves];
  const offsets = layout.offsetsOf(steps);

  // Every move that lowers the distance to the end keeps to a shortest path, and no other does.
  const nodeAt = new Int32Array(cellCount);
  const cells = [layout.cellOf(from)];
  const layerStart = [0];
  const edgeStart = [0];
  const edges: number[] = [];
  for (let node = 0, distance = moves; distance >= 0; distance--) {
    const layerEnd = cells.length;
    for (; node < layerEnd; node++) {
      for (let move = 0; distance > 0 && move < offsets.length; move++) {
        const cell = cells[node]! + offsets[move]!;
        if (!flood.isNeighbourAtDepth(cell, distance - 1)) continue;
        // No edge leads to the start, so 0 can mean that a cell has no node yet.
        nodeAt[cell] ||= cells.push(cell) - 1;
        edges.push(nodeAt[cell] * 64 + move);
      }
      edgeStart.push(edges.length);
      onEdges(edges.length);
    }
    layerStart.push(layerEnd);
  }
  return { moves, steps, nodes: cells.length, layerStart, edgeStart, edges };
}
