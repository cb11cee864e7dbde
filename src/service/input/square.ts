import { type ApiError, badInput, overLimit } from '../../errors.js';
import {
  makeFileName,
  makeSquareName,
  type NameReading,
  readingsOfName,
} from '../../notation/square.js';
import { formatInteger, quote } from '../../notation/text.js';
import { type Board, isFiniteBoard, isOnBoard, type Square } from '../../solver/board/index.js';
import { describeBoard } from './board.js';

export interface SquareArg {
  readonly row?: number | null;
  readonly col?: number | null;
  readonly name?: string | null;
}

/** This limits a square that is given on the infinite board. A path may pass beyond it. */
const MAX_COORDINATE = 1e9;
export const MAX_GRAPHQL_INT = 2 ** 31 - 1;

/** This keeps the name that the user gave a square, so that an error message can quote it. */
const givenNames = new WeakMap<Square, string>();

export function parseSquare(label: string, arg: SquareArg, board: Board): Square {
  return parseSquareOrMove(label, arg, board).square;
}

export function parseSquares(name: string, args: readonly SquareArg[], board: Board): Square[] {
  return args.map((arg, index) => parseSquare(`${name}[${index}]`, arg, board));
}

export function parseSquareOrMove(label: string, arg: SquareArg, board: Board): NameReading {
  const { row, col, name } = arg;
  if (name == null) {
    // Adding 0 turns -0 into 0.
    if (row != null && col != null) return { square: { row: row + 0, col: col + 0 } };
    const has = row != null ? 'row but no col' : col != null ? 'col but no row' : 'no fields';
    throw badInput(`${label} has ${has}. Give row and col, or a name such as "g1".`);
  }

  const readings = readingsOfName(name, isFiniteBoard(board) ? board.cols : Infinity);
  // On a very wide board Nf3 may be a move to f3 or the square nf3, and `col` says which.
  const reading = readings.find(({ square }) => square.col === col) ?? readings[0];
  if (reading === undefined) {
    throw badInput(
      `${label}.name ${quote(name)} is not a square. ` +
        'Give letters for the file and then a rank from 1, such as "g1".',
    );
  }
  const { square } = reading;
  givenNames.set(square, name);
  // A row or col beyond GraphQL's Int cannot be stored in an input, so it is refused this early.
  if (Math.max(square.row, square.col) > MAX_GRAPHQL_INT) throw offBoardError(label, square, board);
  if (readings.length > 1 && col == null) {
    throw badInput(
      `${label}.name ${quote(name)} is ambiguous on this board: it may be a move to ` +
        `${makeSquareName(square)} or the square ${name.trim().toLowerCase()}. Write one of those.`,
    );
  }
  for (const [axis, given] of [['row', row] as const, ['col', col] as const]) {
    if (given != null && given !== square[axis]) {
      throw badInput(
        `${label}.name ${quote(name)} is ${formatCoordinates(square)}, ` +
          `but ${label}.${axis} is ${given}. Give only one of them, or make them agree.`,
      );
    }
  }
  return reading;
}

export function checkSquare(label: string, square: Square, board: Board): void {
  const isAllowed = isFiniteBoard(board)
    ? isOnBoard(board, square)
    : Math.max(Math.abs(square.row), Math.abs(square.col)) <= MAX_COORDINATE;
  if (!isAllowed) throw offBoardError(label, square, board);
}

export function checkSquares(name: string, squares: readonly Square[], board: Board): void {
  for (const square of squares) checkSquare(`A square in ${name}`, square, board);
}

function offBoardError(label: string, square: Square, board: Board): ApiError {
  const subject = `${label} ${describeAsGiven(square)}`;
  if (!isFiniteBoard(board)) {
    return overLimit(
      `${subject} is too far out. On the infinite board a coordinate may be at most ` +
        `${formatInteger(MAX_COORDINATE)} from 0.`,
    );
  }
  const last = { row: board.rows - 1, col: board.cols - 1 };
  const extent = givenNames.has(square)
    ? `Its squares run from a1 to ${makeFileName(last.col)}${board.rows}.`
    : `Rows run from 0 to ${last.row} and columns from 0 to ${last.col}.`;
  return badInput(`${subject} is off the ${describeBoard(board)} board. ${extent}`);
}

/** Writes a square for an error message as the user gave it: "j9" or (row 8, col 9). */
export function describeAsGiven(square: Square): string {
  const name = givenNames.get(square);
  return name === undefined ? `(${formatCoordinates(square)})` : quote(name);
}

function formatCoordinates({ row, col }: Square): string {
  return `row ${row}, col ${col}`;
}

const FILES_OF_ONE_LETTER = 26;

/** Summaries name a square only on a board whose files are single letters. */
export function describeSquare(square: Square, board: Board): string {
  const isChessLike = isFiniteBoard(board) && board.cols <= FILES_OF_ONE_LETTER;
  return (isChessLike ? makeSquareName(square) : null) ?? `(${square.row}, ${square.col})`;
}
