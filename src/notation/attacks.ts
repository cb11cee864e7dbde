import { BOARD_SIZE, type ChessPiece } from './fen.js';
import { isSameSquare, type Square } from './square.js';

export type Side = 'WHITE' | 'BLACK';

/** Each rule says whether that piece attacks a square `rows` and `cols` away on an empty board. */
const ATTACKS: Partial<Record<string, (rows: number, cols: number, forward: number) => boolean>> = {
  p: (rows, cols, forward) => rows === 1 && cols === 1 && forward > 0,
  n: (rows, cols) => rows * cols === 2,
  b: (rows, cols) => rows === cols,
  r: (rows, cols) => rows * cols === 0,
  q: (rows, cols) => rows === cols || rows * cols === 0,
  k: (rows, cols) => Math.max(rows, cols) === 1,
};

/** Obstacles are the squares of a position on which the moving piece may not land. */
export interface Obstacles {
  /** These squares hold pieces that may not be taken. */
  readonly blocked: Square[];
  readonly attacked: Square[];
  /** This goal holds an undefended attacker. Once that is taken, `attacked` is out of date. */
  readonly capture?: Square;
}

/**
 * The piece on `start` may take a piece on a goal, unless their colours match. `attacker` is the
 * side whose attacks it must avoid, if any.
 */
export function obstaclesOf(
  position: readonly ChessPiece[],
  start: Square | undefined,
  goals: readonly Square[],
  attacker: Side | undefined,
): Obstacles {
  const isAmong = (squares: readonly (Square | undefined)[], at: Square): boolean =>
    squares.some((square) => square && isSameSquare(square, at));
  const mover = position.find(({ square }) => isAmong([start], square));
  const others = position.filter((piece) => piece !== mover);
  const attacked = attacker === undefined ? [] : attackedSquares(others, attacker);
  const targets = others.filter(
    (piece) => isAmong(goals, piece.square) && !(mover && sideOf(mover) === sideOf(piece)),
  );
  return {
    blocked: others.filter((piece) => !targets.includes(piece)).map(({ square }) => square),
    attacked: attacked.filter((square) => !isAmong([start], square)),
    capture: targets.find((piece) => sideOf(piece) === attacker && !isAmong(attacked, piece.square))
      ?.square,
  };
}

function sideOf({ letter }: ChessPiece): Side {
  return /[A-Z]/.test(letter) ? 'WHITE' : 'BLACK';
}

/** Lists the squares that a side attacks, including those of its own pieces. Pins are ignored. */
export function attackedSquares(position: readonly ChessPiece[], side: Side): Square[] {
  const isOccupied = (row: number, col: number): boolean =>
    position.some(({ square }) => square.row === row && square.col === col);

  const attacks = ({ letter, square: from }: ChessPiece, to: Square): boolean => {
    const [dRow, dCol] = [to.row - from.row, to.col - from.col];
    const [rows, cols, kind] = [Math.abs(dRow), Math.abs(dCol), letter.toLowerCase()];
    if (rows + cols === 0 || !ATTACKS[kind]?.(rows, cols, side === 'WHITE' ? dRow : -dRow))
      return false;
    for (let step = 1; kind !== 'n' && step < Math.max(rows, cols); step++) {
      if (isOccupied(from.row + step * Math.sign(dRow), from.col + step * Math.sign(dCol)))
        return false;
    }
    return true;
  };

  const own = position.filter((piece) => sideOf(piece) === side);
  return Array.from({ length: BOARD_SIZE * BOARD_SIZE }, (_, index) => ({
    row: Math.floor(index / BOARD_SIZE),
    col: index % BOARD_SIZE,
  })).filter((square) => own.some((piece) => attacks(piece, square)));
}
