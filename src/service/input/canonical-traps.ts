// The same traps must be stored and hashed alike, whether the user listed them or drew a map. So
// they are always written as a sorted list if they are few, and as a map if they are many.
import {
  type Board,
  type FiniteBoard,
  isFiniteBoard,
  isOnBoard,
  type Square,
  squareCount,
  type Terrain,
  trapCount,
} from '../../solver/board/index.js';
import { checkBoard } from './board.js';
import { checkSquares } from './square.js';

const FREE = '.'.charCodeAt(0);
const TRAP = '#'.charCodeAt(0);

/** Merges drawn and listed traps. `map` may be empty, and `list` must come from `sortedSet`. */
export function canonicalTraps(board: Board, map: string[], list: Square[]): Terrain {
  const isListed = map.length === 0 && !isWrittenAsMap(list.length, board);
  if (isListed || !isFiniteBoard(board)) return { board, traps: list };

  checkBoard(board);
  const onBoard = list.filter((trap) => isOnBoard(board, trap));
  const trapMap = onBoard.length === 0 && map.length > 0 ? map : drawTraps(board, map, onBoard);
  const offBoard = list.filter((trap) => !isOnBoard(board, trap));
  const count = trapCount({ board, trapMap }) + offBoard.length;
  if (count === 0) return { board };
  if (!isWrittenAsMap(count, board)) {
    return { board, traps: [...listTraps(trapMap), ...offBoard].sort(byRowThenColumn) };
  }
  // A map cannot hold traps that are off the board, so they are refused here.
  checkSquares('traps', offBoard, board);
  return { board, trapMap };
}

export function sortedSet(squares: Square[]): Square[] {
  return squares
    .sort(byRowThenColumn)
    .filter(
      ({ row, col }, index, all) => row !== all[index - 1]?.row || col !== all[index - 1]?.col,
    );
}

function byRowThenColumn(a: Square, b: Square): number {
  return a.row - b.row || a.col - b.col;
}

/** These thresholds affect a record's `inputHash`, so they must not follow any change of limits. */
function isWrittenAsMap(traps: number, board: Board): boolean {
  const squares = squareCount(board);
  return traps > 100_000 || (traps > 1000 && squares <= 2048 ** 2 && squares <= 20 * traps);
}

function listTraps(map: readonly string[]): Square[] {
  const traps: Square[] = [];
  map.forEach((cells, row) => {
    for (let col = cells.indexOf('#'); col >= 0; col = cells.indexOf('#', col + 1)) {
      traps.push({ row, col });
    }
  });
  return traps;
}

/** Draws `traps`, which must be on the board, on `map`, or on an empty board if `map` is empty. */
function drawTraps(
  { rows, cols }: FiniteBoard,
  map: readonly string[],
  traps: readonly Square[],
): string[] {
  const cells = new Uint8Array(rows * cols).fill(FREE);
  new TextEncoder().encodeInto(map.join(''), cells);
  for (const { row, col } of traps) cells[row * cols + col] = TRAP;
  const text = new TextDecoder().decode(cells);
  return Array.from({ length: rows }, (_, row) => text.slice(row * cols, (row + 1) * cols));
}
