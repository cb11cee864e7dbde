import { isSameSquare, type Square, readingsOfName } from '../../../../notation/square.js';
import { MAX_INT } from '../../api/limits';
import { parseInt32 } from '../../ui/parse-whole';
import type { Board } from './board';

export { isSameSquare, type Square };

/** Reads "g1", or a row and a column, "0, 6". A name with two readings on this board is refused. */
export function parseSquare(text: string, board: Board): Square | undefined {
  const [named, other] = readingsOfName(text, board === 'infinite' ? Infinity : board.cols);
  if (named !== undefined) {
    const { square } = named;
    return other === undefined && Math.max(square.row, square.col) <= MAX_INT ? square : undefined;
  }
  // In "1,000, 2,000" only the comma before a space separates. "1,000" alone is one number.
  const parts = text.replace(/[()]/g, '').split(/,\s/.test(text) ? /,\s/ : /,(?!0\d)/);
  const [row, col] = parts.map(parseInt32);
  return parts.length !== 2 || row === undefined || col === undefined ? undefined : { row, col };
}

/** Reads "c5 d7", "c5, d7" or "4,2 6,3". Blank text is the empty list. */
export function parseSquares(text: string, board: Board): Square[] | undefined {
  const squares = (text.match(/-?\d+\s*,\s*-?\d+|[^\s,;()]+/g) ?? []).map((word) =>
    parseSquare(word, board),
  );
  return squares.every((square) => square !== undefined) ? squares : undefined;
}

/** Returns a line of squares, both ends included. It fills the gaps that a fast pointer leaves. */
export function lineBetween(from: Square, to: Square): Square[] {
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    row: from.row + Math.round(((to.row - from.row) * step) / steps),
    col: from.col + Math.round(((to.col - from.col) * step) / steps),
  }));
}

/** Lists the squares of a rectangle whose bottom left square is at `row` and `col`. */
export function block(row: number, col: number, rows: number, cols: number): Square[] {
  return Array.from({ length: rows * cols }, (_, index) => ({
    row: row + Math.floor(index / cols),
    col: col + (index % cols),
  }));
}
