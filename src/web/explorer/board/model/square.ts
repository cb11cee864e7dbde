import { parseWhole } from '../../ui/parse-whole';

export interface Square {
  readonly row: number;
  readonly col: number;
}

const LETTERS = 26;
const CODE_OF_A = 'a'.charCodeAt(0);
const MIN_INT = -(2 ** 31);

export function isSame(a: Square, b: Square): boolean {
  return a.row === b.row && a.col === b.col;
}

/** a..z, aa, ab and so on. */
export function fileName(col: number): string {
  const letter = String.fromCharCode(CODE_OF_A + (col % LETTERS));
  return col < LETTERS ? letter : fileName(Math.floor(col / LETTERS) - 1) + letter;
}

/** Reads a name, "g1", or a row and a column, "0, 6". */
export function parseSquare(text: string): Square | undefined {
  const [, file, rank] = /^\s*([a-z]{1,6})([1-9]\d{0,8})\s*$/.exec(text.toLowerCase()) ?? [];
  if (file !== undefined) {
    const count = Array.from(file).reduce(
      (sum, letter) => sum * LETTERS + letter.charCodeAt(0) - CODE_OF_A + 1,
      0,
    );
    return { row: Number(rank) - 1, col: count - 1 };
  }
  const parts = text.replace(/[()]/g, '').split(',');
  const [row, col] = parts.map((part) => parseWhole(part, MIN_INT));
  return parts.length !== 2 || row === undefined || col === undefined ? undefined : { row, col };
}

/** Both ends included. A fast pointer reports squares far apart. */
export function lineBetween(from: Square, to: Square): Square[] {
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    row: from.row + Math.round(((to.row - from.row) * step) / steps),
    col: from.col + Math.round(((to.col - from.col) * step) / steps),
  }));
}
