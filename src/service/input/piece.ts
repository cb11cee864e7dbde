// A leap such as (1,2) goes in all eight directions, and a one-way move goes only as written.
import { badInput, overLimit } from '../../errors.js';
import { plural, formatInteger } from '../../notation/text.js';
import {
  directionsOf,
  sortedMoves,
  isLeaper,
  KNIGHT_MOVES,
  MAX_QUADTREE_REACH,
  methodFor,
  maxFullSearchSquares,
  type Move,
  movesOf,
  type Piece,
  reachOf,
  type Terrain,
} from '../../solver/board/index.js';

type MoveArgs = Piece['oneWay'] | null;

export interface PieceArg {
  readonly leaps?: MoveArgs;
  readonly oneWay?: MoveArgs;
}

const MAX_MOVES = 64;
const MAX_REACH = 1e9;

/** Pieces are named by their leaps. Summaries are stored, so a name is never changed or added. */
const NAMES: Partial<Record<string, string>> = {
  '(0,1)': 'wazir',
  '(1,1)': 'ferz',
  '(0,1) (1,1)': 'king',
  '(1,3)': 'camel',
  '(2,3)': 'zebra',
  '(1,4)': 'giraffe',
};

const KNIGHT_KEY = sortedMoves(KNIGHT_MOVES).join();

/** Returns undefined for the knight, however its moves are given. */
export function parsePiece(arg: PieceArg | null | undefined): Piece | undefined {
  if (arg == null) return undefined;
  // Adding 0 turns -0 into 0.
  const listed = (moves: MoveArgs | undefined): Move[] =>
    (moves ?? []).map(({ rows, cols }) => [rows + 0, cols + 0]);
  const all = [...listed(arg.leaps).flatMap(directionsOf), ...listed(arg.oneWay)];
  const moves = sortedMoves([...new Map(all.map((move) => [move.join(), move])).values()]);
  if (moves.length > MAX_MOVES) {
    throw overLimit(
      `piece may have at most ${MAX_MOVES} moves, but has ${formatInteger(moves.length)}. ` +
        'Each leap counts in all its directions.',
    );
  }
  return moves.join() === KNIGHT_KEY
    ? undefined
    : { oneWay: moves.map(([rows, cols]) => ({ rows, cols })) };
}

/** Returns the most rows or columns that one of the piece's moves crosses. */
export function longestReach(terrain: Pick<Terrain, 'piece'>): number {
  return Math.max(...reachOf(movesOf(terrain)));
}

export function checkPiece(piece: Piece): void {
  const reach = longestReach({ piece });
  if (reach === 0) {
    throw badInput(
      'piece has no moves that go anywhere. Give leaps, such as [{ rows: 1, cols: 3 }], ' +
        'or oneWay moves; or leave piece out for the knight.',
    );
  }
  if (reach > MAX_REACH) {
    throw overLimit(
      `A move of piece may cross at most ${formatInteger(MAX_REACH)} squares, ` +
        `but one crosses ${formatInteger(reach)}.`,
    );
  }
}

/** On a huge board a piece's moves must be short, and only a leaper's distances can be found. */
export function checkPieceOnHugeBoard(terrain: Terrain, needs: 'reach' | 'distances'): void {
  if (terrain.piece === undefined || methodFor(terrain) !== 'quadtree') return;
  const where = `On a board of over ${formatInteger(maxFullSearchSquares(terrain))} squares`;
  const advice = 'Give a smaller board, and squares that lie on it.';
  const reach = longestReach(terrain);
  if (reach > MAX_QUADTREE_REACH) {
    throw overLimit(
      `${where}, a move of piece may cross at most ${MAX_QUADTREE_REACH} rows or columns, ` +
        `but one crosses ${formatInteger(reach)}. ${advice}`,
    );
  }
  if (needs === 'distances' && !isLeaper(movesOf(terrain))) {
    throw overLimit(
      `${where}, piece must be a leaper, with each move in all eight directions. ${advice}`,
    );
  }
}

/** Returns a text such as "camel", "(1,5) leaper" or "piece of 6 moves". */
export function describePiece(piece: Piece): string {
  const moves = movesOf({ piece });
  const leaps = moves.filter(([rows, cols]) => rows >= 0 && rows <= cols);
  const written = leaps.map((leap) => `(${leap.join()})`).join(' ');
  const isNamed = isLeaper(moves) && leaps.length > 0 && leaps.length <= 3;
  return isNamed
    ? (NAMES[written] ?? `${written} leaper`)
    : `piece of ${plural(moves.length, 'move')}`;
}
