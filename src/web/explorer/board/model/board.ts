import { makeSquareName } from '../../../../notation/square.js';
import { MAX_MAP_SQUARES } from '../../api/limits';
import { parseWhole } from '../../ui/parse-whole';
import type { Square } from './square';

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

export type Board = Size | 'infinite';

/** A board is shown whole up to the side of the largest square trapMap that the API allows. */
const MAX_WHOLE_SIDE = Math.sqrt(MAX_MAP_SQUARES);
/** A larger board gets no distance map, which would be slow to fetch after each edit. */
const MAX_DISTANCE_MAP_SQUARES = 512 ** 2;

export function contains(board: Board, { row, col }: Square): boolean {
  return board === 'infinite' || (row >= 0 && col >= 0 && row < board.rows && col < board.cols);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function clampToBoard(board: Board, square: Square): Square {
  if (board === 'infinite') return square;
  return { row: clamp(square.row, 0, board.rows - 1), col: clamp(square.col, 0, board.cols - 1) };
}

export function sizeIfShownWhole(board: Board): Size | undefined {
  return board !== 'infinite' && Math.max(board.rows, board.cols) <= MAX_WHOLE_SIDE
    ? board
    : undefined;
}

/** The page calls a board large if it is infinite or too wide to show whole. */
export function isShownInPart(board: Board): boolean {
  return sizeIfShownWhole(board) === undefined;
}

export function hasDistanceMap(board: Board): boolean {
  return board !== 'infinite' && board.rows * board.cols <= MAX_DISTANCE_MAP_SQUARES;
}

/** Returns a name such as "g1", or "0, 6" on a large board or if a coordinate is negative. */
export function squareName(board: Board, square: Square): string {
  const name = isShownInPart(board) ? null : makeSquareName(square);
  return name ?? `${square.row}, ${square.col}`;
}

/** Names a square for use in a sentence, where a row and a column need brackets. */
export function squareInWords(board: Board, square: Square): string {
  const name = squareName(board, square);
  return name.includes(',') ? `(${name})` : name;
}

export function boardName(board: Board): string {
  return board === 'infinite' ? board : `${board.rows}x${board.cols}`;
}

export function isSameBoard(a: Board, b: Board): boolean {
  return boardName(a) === boardName(b);
}

/** Reads "8", "6x10", "6,10", "1,000", "1e9", "10^9" or "infinite". */
export function parseBoard(text: string): Board | undefined {
  if (/^\s*(inf(inite)?|∞)\s*$/i.test(text)) return 'infinite';
  const sides = splitSides(text.trim()).map((side) => parseWhole(expandPower(side), 1));
  const [rows, cols] = [sides[0], sides.at(-1)];
  return sides.length > 2 || rows === undefined || cols === undefined ? undefined : { rows, cols };
}

function expandPower(side: string): string {
  const [, base, sign, power] = /^\s*([\d.]+)([e^])(\d+)\s*$/i.exec(side) ?? [];
  if (sign === undefined) return side;
  return String(sign === '^' ? Number(base) ** Number(power) : Number(side));
}

/** A lone comma separates two sides, as in "100,100", except in numbers such as "1,500". */
function splitSides(text: string): string[] {
  const isPair = /^\d+,\d+$/.test(text) && !/^(\d,\d{3}|\d+,0\d+)$/.test(text);
  return text.split(isPair ? ',' : /[x×*]|by|,\s/i);
}
