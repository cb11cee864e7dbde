import type { Square } from '../../../notation/square.js';
import { type Move, movesOf, reachOf } from '../moves.js';
import type { FiniteTerrain } from '../terrain.js';

export const MAX_CELL_SQUARES = 2048 ** 2;

/**
 * The board is held as one byte a square. A blocked margin as wide as the piece's longest move
 * surrounds it, so no move needs a bounds check.
 */
export class Cells {
  /** A cell's byte is 1 if the piece may land on it. */
  readonly free: Uint8Array;
  /** These are the piece's moves, without any that are too long for the board. */
  readonly moves: readonly Move[];
  readonly squares: number;
  private readonly origin: number;
  private readonly rowStep: number;

  constructor(terrain: FiniteTerrain) {
    const { board, traps = [], trapMap = [] } = terrain;
    const { rows, cols } = board;
    this.moves = movesOf(terrain).filter(
      ([dRow, dCol]) => Math.abs(dRow) < rows && Math.abs(dCol) < cols,
    );
    this.squares = rows * cols;
    const [rowReach, colReach] = reachOf(this.moves);
    // The margin after one row is also the margin before the next.
    this.rowStep = cols + colReach;
    this.origin = rowReach * this.rowStep + colReach;
    const free = (this.free = new Uint8Array(rows * this.rowStep + 2 * this.origin));

    for (let row = 0; row < rows; row++) {
      const first = this.origin + row * this.rowStep;
      const line = trapMap[row];
      if (line === undefined) free.fill(1, first, first + cols);
      // The code of `.` is even, and that of `#` is odd.
      else for (let col = 0; col < cols; col++) free[first + col] = ~line.charCodeAt(col) & 1;
    }
    for (const trap of traps) free[this.cellOf(trap)] = 0;
  }

  cellOf({ row, col }: Square): number {
    return this.origin + row * this.rowStep + col;
  }

  /** Returns what each move adds to a cell. */
  offsetsOf(moves: readonly Move[]): number[] {
    return moves.map(([dRow, dCol]) => dRow * this.rowStep + dCol);
  }
}
