import { type Board, clamp, clampToBoard, isShownInPart, sizeIfShownWhole } from '../model/board';
import type { Square } from '../model/square';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A camera is a pan and a zoom. `row` and `col` are the view's middle, and may be fractions. */
export interface Camera extends Square {
  readonly squarePx: number;
}

/** Squares are drawn in this rectangle of pixels. The axis labels lie outside it. */
export interface Frame {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export type Viewport = Camera & Frame;

/** A region is a rectangle of squares. `row` and `col` give its bottom left square. */
export interface Region extends Square {
  readonly rows: number;
  readonly cols: number;
}

/** On the left, the border grows beyond this width to hold the longest label. */
export const BORDER_PX = 24;
const DIGIT_WIDTH_PX = 7;
/** Row labels on a large board get room for numbers this far from the view's middle row. */
const ROWS_IN_SIGHT = 600;
/** A large board opens with about this many squares across the frame's shorter side. */
const SQUARES_ACROSS = 20;
const MAX_SQUARE_PX = 120;

/** `width` and `height` are those of the canvas, and `row` is the view's middle row. */
export function frameFor(board: Board, row: number, width: number, height: number): Frame {
  const size = sizeIfShownWhole(board);
  const longestLabel = String(size?.rows ?? -Math.round(Math.abs(row) + ROWS_IN_SIGHT));
  const left = BORDER_PX + DIGIT_WIDTH_PX * (longestLabel.length - 1);
  return {
    left,
    top: BORDER_PX,
    width: Math.max(width - left - BORDER_PX, 1),
    height: Math.max(height - 2 * BORDER_PX, 1),
  };
}

/** Returns a camera that shows the whole board, or the area around `focus` if it is too large. */
export function homeCamera(board: Board, focus: Square, frame: Frame): Camera {
  const size = sizeIfShownWhole(board);
  if (size === undefined)
    return {
      ...focus,
      squarePx: Math.max(Math.min(frame.width, frame.height) / SQUARES_ACROSS, 22),
    };
  const fittedPx = Math.min(frame.width / size.cols, frame.height / size.rows, MAX_SQUARE_PX);
  return { row: (size.rows - 1) / 2, col: (size.cols - 1) / 2, squarePx: fittedPx };
}

export function clampView(board: Board, view: Viewport): Viewport {
  const smallest = isShownInPart(board) ? 1 : homeCamera(board, view, view).squarePx;
  const clampedPx = clamp(view.squarePx, smallest, MAX_SQUARE_PX);
  if (board === 'infinite') return { ...view, squarePx: clampedPx };
  const clampCentre = (centre: number, squares: number, pixels: number): number => {
    const half = Math.min(pixels / clampedPx, squares) / 2;
    return clamp(centre, half - 0.5, squares - half - 0.5);
  };
  return {
    ...view,
    row: clampCentre(view.row, board.rows, view.height),
    col: clampCentre(view.col, board.cols, view.width),
    squarePx: clampedPx,
  };
}

/** Returns the pixel at a square's centre. Row 0 is at the bottom, as rank 1 is in chess. */
export function centreOf(view: Viewport, { row, col }: Square): Point {
  return {
    x: view.left + view.width / 2 + (col - view.col) * view.squarePx,
    y: view.top + view.height / 2 - (row - view.row) * view.squarePx,
  };
}

export function squareAt(view: Viewport, { x, y }: Point): Square {
  // Adding 0 turns -0 into 0.
  return {
    row: Math.round(view.row - (y - view.top - view.height / 2) / view.squarePx) + 0,
    col: Math.round(view.col + (x - view.left - view.width / 2) / view.squarePx) + 0,
  };
}

export function isInFrame({ left, top, width, height }: Frame, { x, y }: Point): boolean {
  return x >= left && x <= left + width && y >= top && y <= top + height;
}

export function visibleRegion(board: Board, view: Viewport): Region {
  const low = clampToBoard(board, squareAt(view, { x: view.left, y: view.top + view.height }));
  const high = clampToBoard(board, squareAt(view, { x: view.left + view.width, y: view.top }));
  return { ...low, rows: high.row - low.row + 1, cols: high.col - low.col + 1 };
}
