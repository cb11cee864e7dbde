import { contains } from './board';
import { isSame, type Square } from './square';
import { askedTraps, type BoardState } from './state';
import { isTrap } from './traps';

/** Where the user's moves have led. The server judges them; this is only what the board draws. */
export interface Game {
  /** From the start, up to the first illegal move. */
  readonly squares: readonly Square[];
  readonly at: Square;
  /** Where that illegal move went. */
  readonly illegal?: Square;
  /** None once the piece is on the flag. */
  readonly next: readonly Square[];
}

export function gameOf(state: BoardState): Game {
  const { scene, piece, played } = state;
  const traps = askedTraps(state);
  const movesFrom = ({ row, col }: Square): Square[] =>
    piece
      .map(({ rows, cols }) => ({ row: row + rows, col: col + cols }))
      .filter((square) => contains(scene.board, square) && !isTrap(traps, square));

  const stop = played.findIndex(
    (to, move) => !movesFrom(played[move - 1] ?? scene.start).some((next) => isSame(next, to)),
  );
  const legal = stop < 0 ? played : played.slice(0, stop);
  const at = legal.at(-1) ?? scene.start;
  const next = isSame(at, scene.end) ? [] : movesFrom(at);
  return { squares: [scene.start, ...legal], at, illegal: played[stop], next };
}

/** The move takes the place of an illegal one. On the flag, the game is over. */
export function playMove(state: BoardState, to: Square): Partial<BoardState> {
  const { squares, at } = gameOf(state);
  return isSame(at, to) || isSame(at, state.scene.end) ? {} : { played: [...squares.slice(1), to] };
}
