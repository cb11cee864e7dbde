import { type Board, clampToBoard } from '../model/board';
import type { Square } from '../model/square';
import { squareAt, type Viewport } from './viewport';

/** A region is a rectangle of squares. `row` and `col` give its bottom left square. */
export interface Region extends Square {
  readonly rows: number;
  readonly cols: number;
}

export function visibleRegion(board: Board, view: Viewport): Region {
  const low = clampToBoard(board, squareAt(view, { x: view.left, y: view.top + view.height }));
  const high = clampToBoard(board, squareAt(view, { x: view.left + view.width, y: view.top }));
  return { ...low, rows: high.row - low.row + 1, cols: high.col - low.col + 1 };
}
