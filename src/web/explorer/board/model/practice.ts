import { contains } from './board';
import { isSame, type Square } from './square';
import { askedTraps, type BoardState, shownEndpoints } from './state';
import { isTrap } from './traps';

/** This is the state of a Practice game, for drawing only. The server judges the moves. */
export interface Game {
  /** These run from the start up to the first illegal move. */
  readonly squares: readonly Square[];
  readonly at: Square;
  /** The first illegal move went to this square. */
  readonly illegal?: Square;
  /** The piece has yet to land on these stops. */
  readonly stops: readonly Square[];
  /** This is true once the piece has visited every stop, and stands on the flag if there is one. */
  readonly isOver: boolean;
  readonly next: readonly Square[];
}

export function gameOf(state: BoardState): Game {
  const { scene, piece, played, route } = state;
  const traps = askedTraps(state);
  const movesFrom = ({ row, col }: Square): Square[] =>
    piece
      .map(({ rows, cols }) => ({ row: row + rows, col: col + cols }))
      .filter((square) => contains(scene.board, square) && !isTrap(traps, square));

  const wrong = played.findIndex(
    (to, move) => !movesFrom(played[move - 1] ?? scene.start).some((next) => isSame(next, to)),
  );
  const squares = [scene.start, ...(wrong < 0 ? played : played.slice(0, wrong))];
  const at = squares.at(-1) ?? scene.start;
  let { stops } = route;
  for (const square of squares) {
    const next = stops.findIndex((stop) => !isSame(stop, square));
    if (route.inOrder) stops = next < 0 ? [] : stops.slice(next);
    else stops = stops.filter((stop) => !isSame(stop, square));
  }
  const isOver =
    stops.length === 0 && (!shownEndpoints(state).includes('end') || isSame(at, scene.end));
  return { squares, at, illegal: played[wrong], stops, isOver, next: isOver ? [] : movesFrom(at) };
}

/** A move replaces an illegal one. Picking the piece's own square counts only if it may stay. */
export function playMove(state: BoardState, to: Square): Partial<BoardState> {
  const { squares, at, isOver, next } = gameOf(state);
  const isNoMove = isSame(at, to) && !next.some((square) => isSame(square, to));
  return isOver || isNoMove ? {} : { played: [...squares.slice(1), to] };
}
