import { type Board, isHuge, wholeSize } from '../model/board';
import type { Square } from '../model/square';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** `row` and `col` are the middle of the view, and `cell` is the side of a square in pixels. */
export interface Camera extends Square {
  readonly cell: number;
}

/** Squares are drawn in this rectangle of pixels. The axis labels lie outside it. */
export interface Frame {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export type Viewport = Camera & Frame;

/** The border is this many pixels wide. On the left it grows to hold the longest label. */
export const BORDER = 24;
const DIGIT_WIDTH = 7;
/** At most this many rows are visible on each side of the view's middle. */
const ROWS_IN_SIGHT = 600;
const WINDOW_SQUARES = 20;
const LARGEST_CELL = 120;

/** `row` is the one in the middle of the view. */
export function frameFor(board: Board, row: number, width: number, height: number): Frame {
  const size = wholeSize(board);
  const longestLabel = String(size?.rows ?? -Math.round(Math.abs(row) + ROWS_IN_SIGHT));
  const left = BORDER + DIGIT_WIDTH * (longestLabel.length - 1);
  return {
    left,
    top: BORDER,
    width: Math.max(width - left - BORDER, 1),
    height: Math.max(height - 2 * BORDER, 1),
  };
}

/** Returns a camera that shows the whole board, or the area around `focus` if it is too large. */
export function homeCamera(board: Board, focus: Square, frame: Frame): Camera {
  const size = wholeSize(board);
  if (size === undefined)
    return { ...focus, cell: Math.max(Math.min(frame.width, frame.height) / WINDOW_SQUARES, 22) };
  const cell = Math.min(frame.width / size.cols, frame.height / size.rows, LARGEST_CELL);
  return { row: (size.rows - 1) / 2, col: (size.cols - 1) / 2, cell };
}

/** Limits the zoom, and keeps the view from leaving the board. */
export function confine(board: Board, camera: Camera, frame: Frame): Camera {
  const smallest = isHuge(board) ? 1 : homeCamera(board, camera, frame).cell;
  const cell = Math.min(Math.max(camera.cell, smallest), LARGEST_CELL);
  if (board === 'infinite') return { ...camera, cell };
  const within = (centre: number, squares: number, pixels: number): number => {
    const half = Math.min(pixels / cell, squares) / 2;
    return Math.min(Math.max(centre, half - 0.5), squares - half - 0.5);
  };
  return {
    row: within(camera.row, board.rows, frame.height),
    col: within(camera.col, board.cols, frame.width),
    cell,
  };
}

/** Row 0 is at the bottom, as rank 1 is. */
export function centreOf(view: Viewport, { row, col }: Square): Point {
  return {
    x: view.left + view.width / 2 + (col - view.col) * view.cell,
    y: view.top + view.height / 2 - (row - view.row) * view.cell,
  };
}

export function squareAt(view: Viewport, { x, y }: Point): Square {
  // Adding 0 turns -0 into 0.
  return {
    row: Math.round(view.row - (y - view.top - view.height / 2) / view.cell) + 0,
    col: Math.round(view.col + (x - view.left - view.width / 2) / view.cell) + 0,
  };
}

export function isInFrame({ left, top, width, height }: Frame, { x, y }: Point): boolean {
  return x >= left && x <= left + width && y >= top && y <= top + height;
}
