import { contains } from './board';
import { isSameSquare, type Square } from './square';
import { trapsToSend, type BoardState, shownEndpoints } from './state';
import { isTrap } from './traps';

/** In Practice mode the user moves the piece. A game is only drawn: the server judges the moves. */
export interface Game {
  /** The piece has stood on these squares, from the start until any illegal move. */
  readonly squares: readonly Square[];
  readonly at: Square;
  readonly illegal?: Square;
  /** The piece has yet to land on these stops. */
  readonly stops: readonly Square[];
  readonly isOver: boolean;
  readonly next: readonly Square[];
}

export function gameOf(state: BoardState): Game {
  const { scene, piece, played, route } = state;
  const traps = trapsToSend(state);
  const movesFrom = ({ row, col }: Square): Square[] =>
    piece
      .map(({ rows, cols }) => ({ row: row + rows, col: col + cols }))
      .filter((square) => contains(scene.board, square) && !isTrap(traps, square));

  const firstIllegal = played.findIndex(
    (to, move) =>
      !movesFrom(played[move - 1] ?? scene.start).some((next) => isSameSquare(next, to)),
  );
  const squares = [scene.start, ...(firstIllegal < 0 ? played : played.slice(0, firstIllegal))];
  const at = squares.at(-1) ?? scene.start;
  let { stops } = route;
  for (const square of squares) {
    const firstElsewhere = stops.findIndex((stop) => !isSameSquare(stop, square));
    if (route.inOrder) stops = firstElsewhere < 0 ? [] : stops.slice(firstElsewhere);
    else stops = stops.filter((stop) => !isSameSquare(stop, square));
  }
  const isOver =
    stops.length === 0 && (!shownEndpoints(state).includes('end') || isSameSquare(at, scene.end));
  const illegal = played[firstIllegal];
  return { squares, at, illegal, stops, isOver, next: isOver ? [] : movesFrom(at) };
}

/**
 * Adds a move, in place of any illegal one. Picking the piece's own square does nothing, unless
 * the piece has the move 0,0.
 */
export function playMove(state: BoardState, to: Square): Partial<BoardState> {
  const { squares, at, isOver, next } = gameOf(state);
  const isNoMove = isSameSquare(at, to) && !next.some((square) => isSameSquare(square, to));
  return isOver || isNoMove ? {} : { played: [...squares.slice(1), to] };
}
