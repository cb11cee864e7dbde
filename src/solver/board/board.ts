import type { Square } from '../../notation/square.js';

export type FiniteBoard = { readonly rows: number; readonly cols: number };
export type Board = FiniteBoard | { readonly infinite: true };

export function isFiniteBoard(board: Board): board is FiniteBoard {
  return !('infinite' in board);
}

export function isOnBoard(board: Board, { row, col }: Square): boolean {
  return !isFiniteBoard(board) || (row >= 0 && row < board.rows && col >= 0 && col < board.cols);
}

/** Counts the board's squares. The count is inexact above 2^53, so only compare it with limits. */
export function squareCount(board: Board): number {
  return isFiniteBoard(board) ? board.rows * board.cols : Infinity;
}
