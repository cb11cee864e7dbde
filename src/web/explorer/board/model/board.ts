import { makeFileName } from '../../../../notation/square.js';
import { parseWhole } from '../../ui/parse-whole';
import type { Square } from './square';

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

export type Board = Size | 'infinite';

/** The server's limit on a trapMap. */
export const LARGEST_DRAWN_SIDE = 2048;
/** The server maps more, but a larger map would be slow to fetch at each stroke of the brush. */
const LARGEST_MAPPED_AREA = 512 ** 2;

export function contains(board: Board, { row, col }: Square): boolean {
  return board === 'infinite' || (row >= 0 && col >= 0 && row < board.rows && col < board.cols);
}

export function nearestOn(board: Board, square: Square): Square {
  if (board === 'infinite') return square;
  const clamp = (value: number, size: number): number => Math.min(Math.max(value, 0), size - 1);
  return { row: clamp(square.row, board.rows), col: clamp(square.col, board.cols) };
}

/** The size of a board small enough to show whole. Any other is seen through a window. */
export function wholeSize(board: Board): Size | undefined {
  return board !== 'infinite' && Math.max(board.rows, board.cols) <= LARGEST_DRAWN_SIDE
    ? board
    : undefined;
}

export function hasDistanceMap(board: Board): boolean {
  return board !== 'infinite' && board.rows * board.cols <= LARGEST_MAPPED_AREA;
}

export function squareName(board: Board, square: Square): string {
  const { row, col } = square;
  return wholeSize(board) && contains(board, square)
    ? `${makeFileName(col)}${row + 1}`
    : `${row}, ${col}`;
}

export function boardName(board: Board): string {
  return board === 'infinite' ? board : `${board.rows}x${board.cols}`;
}

/** Reads "8", "6x10" or "infinite". */
export function parseBoard(text: string): Board | undefined {
  if (/^\s*(inf(inite)?|∞)\s*$/i.test(text)) return 'infinite';
  const sides = text.split(/[x×]/i).map((side) => parseWhole(side, 1));
  const [rows, cols] = [sides[0], sides.at(-1)];
  return sides.length > 2 || rows === undefined || cols === undefined ? undefined : { rows, cols };
}
