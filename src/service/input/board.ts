import { badInput, checkRange } from '../../errors.js';
import { type Board, type FiniteBoard, isFiniteBoard } from '../../solver/board/index.js';

export interface BoardArg {
  readonly size?: number | null;
  readonly rows?: number | null;
  readonly cols?: number | null;
  readonly infinite?: boolean | null;
}

export const CHESSBOARD: FiniteBoard = { rows: 8, cols: 8 };

const MAX_SIDE = 1e9;

const BOARD_HINT = 'Give size, or rows and cols, or infinite: true.';

/** Returns undefined if the argument says nothing of the board's size. */
export function parseBoard(arg: BoardArg | null | undefined): Board | undefined {
  const { size, rows, cols, infinite } = arg ?? {};
  const hasSize = size != null || rows != null || cols != null;
  if (infinite === true) {
    if (hasSize) throw badInput(`board is infinite but also has a size. ${BOARD_HINT}`);
    return { infinite: true };
  }
  if (size != null) {
    for (const [name, side] of Object.entries({ rows, cols })) {
      if (side != null && side !== size) {
        throw badInput(`board.size is ${size} but board.${name} is ${side}. ${BOARD_HINT}`);
      }
    }
    return { rows: size, cols: size };
  }
  if (rows != null && cols != null) return { rows, cols };
  if (!hasSize) return undefined;
  const [given, missing] = rows == null ? ['cols', 'rows'] : ['rows', 'cols'];
  throw badInput(`board has ${given} but no ${missing}. ${BOARD_HINT}`);
}

export function checkBoard(board: Board): void {
  if (!isFiniteBoard(board)) return;
  const isSquare = board.rows === board.cols;
  checkRange(isSquare ? 'board.size' : 'board.rows', board.rows, 1, MAX_SIDE);
  checkRange('board.cols', board.cols, 1, MAX_SIDE);
}

export function describeBoard(board: Board): string {
  return isFiniteBoard(board) ? `${board.rows}x${board.cols}` : 'the infinite board';
}
