import type { Square } from '../../notation/square.js';
import type { Board, FiniteBoard } from './board.js';
import type { Piece } from './moves.js';

/**
 * A terrain is a board, a piece, and the traps: squares on which the piece may not land. Traps are
 * given as `traps` or as `trapMap`, never both, and both are absent if there are none.
 */
export type Terrain = {
  readonly board: Board;
  /** The piece is the knight if this is absent. */
  readonly piece?: Piece;
  /** These are sorted by row and then column, without duplicates. */
  readonly traps?: readonly Square[];
  /** Each string is a whole row, from row 0: `#` is a trap and `.` is free. */
  readonly trapMap?: readonly string[];
};

export type FiniteTerrain = Terrain & { readonly board: FiniteBoard };

const TRAP = '#';
const TRAP_CODE = TRAP.charCodeAt(0);

export function hasTraps({ traps, trapMap }: Terrain): boolean {
  return traps !== undefined || trapMap !== undefined;
}

export function isTrap({ traps = [], trapMap }: Terrain, square: Square): boolean {
  return trapMap ? trapMap[square.row]?.[square.col] === TRAP : sortedIncludes(traps, square);
}

export function trapCount({ traps = [], trapMap }: Terrain): number {
  if (!trapMap) return traps.length;

  let count = 0;
  for (const line of trapMap) {
    for (let col = 0; col < line.length; col++) count += Number(line.charCodeAt(col) === TRAP_CODE);
  }
  return count;
}

function sortedIncludes(squares: readonly Square[], { row, col }: Square): boolean {
  let low = 0;
  let high = squares.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const candidate = squares[middle]!;
    const order = candidate.row - row || candidate.col - col;
    if (order === 0) return true;
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return false;
}
