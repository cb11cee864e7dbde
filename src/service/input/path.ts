import { badInput } from '../../errors.js';
import { makeFileName } from '../../notation/square.js';
import { type Board, isFiniteBoard, type Square } from '../../solver/board/index.js';
import { describeBoard } from './board.js';
import { describeAsGiven, describeSquare, parseSquareOrMove, type SquareArg } from './square.js';

/** A knight's step off the edge lands at most this many files beyond the last. */
const FILES_PAST_EDGE = 2;

/** Returns the squares visited. A first move such as Nb1-a3 gives its origin too. */
export function parsePath(args: readonly SquareArg[], board: Board, start?: Square): Square[] {
  const path: Square[] = [];
  args.forEach((arg, index) => {
    const { square, origin } = parseSquareOrMove(`path[${index}]`, arg, board);
    const subject = (): string => `path[${index}] ${describeAsGiven(square)}`;
    if (arg.name != null && hasTooManyLetters(square, board)) {
      throw badInput(
        `${subject()} is not a square of the ${describeBoard(board)} board, and only N or ♘ ` +
          'begins a move. Write the square alone, such as "c3".',
      );
    }
    if (origin !== undefined) {
      const from = path.at(-1) ?? start;
      const { row = from?.row, col = from?.col } = origin;
      if (row === undefined || col === undefined) {
        throw badInput(`${subject()} gives only part of the square that it leaves. Give start.`);
      }
      if (from !== undefined && (from.row !== row || from.col !== col)) {
        throw badInput(
          `${subject()} starts on ${describeSquare({ row, col }, board)}, but the piece is on ` +
            `${describeSquare(from, board)}. Correct the move, ` +
            `or ${index === 0 ? 'start' : 'the one before it'}.`,
        );
      }
      if (index === 0) path.push({ row, col });
    }
    path.push(square);
  });
  return path;
}

/** Detects a name such as Sc3, which is more likely a move in German than a step off the board. */
function hasTooManyLetters({ col }: Square, board: Board): boolean {
  if (!isFiniteBoard(board) || col < board.cols + FILES_PAST_EDGE) return false;
  return makeFileName(col).length > makeFileName(board.cols - 1).length;
}
