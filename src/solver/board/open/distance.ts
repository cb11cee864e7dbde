import { isSameSquare, type Square } from '../../../notation/square.js';
import { type Board, type FiniteBoard, isFiniteBoard } from '../board.js';

/** Returns the fewest knight moves between two squares of a board with no traps, or Infinity. */
export function openDistance(board: Board, a: Square, b: Square): number {
  if (isSameSquare(a, b)) return 0;
  const forcedByEdges = isFiniteBoard(board) ? edgeDistance(board, a, b) : undefined;
  return forcedByEdges ?? planeDistance(Math.abs(a.row - b.row), Math.abs(a.col - b.col));
}

/**
 * Returns the knight's distance on the infinite board. A move gains at most 2 along one axis, gains
 * at most 3 along both together, and always changes the square's colour. The fewest moves that
 * these three rules allow are always enough, except for two offsets near the start.
 */
function planeDistance(rowGap: number, colGap: number): number {
  const sum = rowGap + colGap;
  if (sum === 1) return 3;
  if (rowGap === 2 && colGap === 2) return 4;

  const bound = Math.max(Math.ceil(Math.max(rowGap, colGap) / 2), Math.ceil(sum / 3));
  return bound + ((bound + sum) & 1);
}

/** Returns the distance between distinct squares if the edges change it, and else undefined. */
function edgeDistance({ rows, cols }: FiniteBoard, a: Square, b: Square): number | undefined {
  if (rows > cols) return edgeDistance({ rows: cols, cols: rows }, transpose(a), transpose(b));

  // From here on, `rows` is the short side.
  const across = Math.abs(a.row - b.row);
  const along = Math.abs(a.col - b.col);
  if (rows === 1) return Infinity;
  // On two rows every move goes two along and changes row.
  if (rows === 2) return along % 4 === 2 * across ? along / 2 : Infinity;
  if (across + along > 3) return undefined;

  if (cols === 3 && (isCentreOf3x3(a) || isCentreOf3x3(b))) return Infinity;

  const aIsCorner = isEdge(a.row, rows) && isEdge(a.col, cols);
  const bIsCorner = isEdge(b.row, rows) && isEdge(b.col, cols);
  if (across === 1 && along === 1 && (aIsCorner || bIsCorner)) return 4;

  const areEndsOfSideOfFour = aIsCorner && bIsCorner && Math.max(across, along) === 3;
  if (areEndsOfSideOfFour) return 5;

  if (rows === 3 && a.row === 1 && b.row === 1) {
    if (along === 2) return 4;
    const areCentreOf3x4 = cols === 4 && along === 1 && a.col + b.col === 3;
    if (areCentreOf3x4) return 5;
  }
  const faceAcross3x3 = cols === 3 && a.col === 1 && b.col === 1;
  return faceAcross3x3 ? 4 : undefined;
}

function transpose({ row, col }: Square): Square {
  return { row: col, col: row };
}

function isCentreOf3x3({ row, col }: Square): boolean {
  return row === 1 && col === 1;
}

function isEdge(position: number, size: number): boolean {
  return position === 0 || position === size - 1;
}
