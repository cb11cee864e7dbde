import { contains } from './board';
import { isSame, type Square } from './square';
import { askedTraps, type BoardState, shownEnds } from './state';
import { isTrap } from './traps';

/** Where the user's moves have led. The server judges them; this is only what the board draws. */
export interface Game {
  /** From the start, up to the first illegal move. */
  readonly squares: readonly Square[];
  readonly at: Square;
  /** Where that illegal move went. */
  readonly illegal?: Square;
  /** The stops that the piece has yet to land on. */
  readonly stops: readonly Square[];
  /** It has visited every stop, and stands on the flag if there is one. */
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
  const isOver = stops.length === 0 && (!shownEnds(state).includes('end') || isSame(at, scene.end));
  return { squares, at, illegal: played[wrong], stops, isOver, next: isOver ? [] : movesFrom(at) };
}

/** The move takes the place of an illegal one. Picking up the piece is no move, unless it may stay. */
export function playMove(state: BoardState, to: Square): Partial<BoardState> {
  const { squares, at, isOver, next } = gameOf(state);
  const isNoMove = isSame(at, to) && !next.some((square) => isSame(square, to));
  return isOver || isNoMove ? {} : { played: [...squares.slice(1), to] };
}
