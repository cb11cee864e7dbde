import type { Square } from '../../../notation/square.js';
import { type FiniteBoard, isFiniteBoard, isOnBoard } from '../board.js';
import { movesOf, reachOf } from '../moves.js';
import type { FiniteTerrain, Terrain } from '../terrain.js';

/** A window is a rectangle of a board. Its own row 0, col 0 is the board's square `origin`. */
export type Window = FiniteBoard & { readonly origin: Square };

/**
 * Returns a window that holds every path of `moves` moves that starts at `from`, and ends at `to`
 * if that is given. The window has no squares if the two are too far apart.
 */
export function windowAround(terrain: Terrain, moves: number, from: Square, to?: Square): Window {
  const { board } = terrain;
  const [rowReach, colReach] = reachOf(movesOf(terrain));
  // A move travels at most the piece's reach along an axis, and a path must turn back for `to`.
  const span = (axis: keyof Square, size: number | undefined): [first: number, length: number] => {
    const travel = moves * (axis === 'row' ? rowReach : colReach);
    if (to !== undefined && Math.abs(from[axis] - to[axis]) > travel) return [0, 0];
    const [middle, radius] =
      to === undefined ? [from[axis], travel] : [(from[axis] + to[axis]) / 2, travel / 2];
    const first = Math.max(Math.ceil(middle - radius), size === undefined ? -Infinity : 0);
    const last = Math.min(Math.floor(middle + radius), (size ?? Infinity) - 1);
    return [first, last - first + 1];
  };
  const edges = isFiniteBoard(board) ? board : undefined;
  const [[row, rows], [col, cols]] = [span('row', edges?.rows), span('col', edges?.cols)];
  return { rows, cols, origin: { row, col } };
}

export function wholeBoard({ rows, cols }: FiniteBoard): Window {
  return { rows, cols, origin: { row: 0, col: 0 } };
}

export function relativeToWindow({ origin }: Window, { row, col }: Square): Square {
  return { row: row - origin.row, col: col - origin.col };
}

/** Returns the window as a board of its own. */
export function crop({ piece, traps, trapMap }: Terrain, window: Window): FiniteTerrain {
  const { rows, cols, origin } = window;
  const board = { rows, cols };
  return {
    board,
    piece,
    traps: traps
      ?.map((trap) => relativeToWindow(window, trap))
      .filter((trap) => isOnBoard(board, trap)),
    trapMap: trapMap
      ?.slice(origin.row, origin.row + rows)
      .map((line) => line.slice(origin.col, origin.col + cols)),
  };
}
