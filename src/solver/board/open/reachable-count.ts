import type { Square } from '../../../notation/square.js';
import { type Board, isFiniteBoard, isOnBoard } from '../board.js';
import { openDistance } from './distance.js';

/** This is how many squares the board has before the start, and after it, along one axis. */
type Room = readonly [before: number, after: number];

const UNBOUNDED: Room = [Infinity, Infinity];

/**
 * From this many moves on, the squares in reach form a regular pattern within an octagon. No
 * exception to the distance formula is farther away than this.
 */
const OCTAGON_FROM_MOVES = 5;

/** Counts the squares within `maxMoves` knight moves, start included, on a board with no traps. */
export function openReachableCount(board: Board, start: Square, maxMoves: number): bigint {
  let rowRoom = UNBOUNDED;
  let colRoom = UNBOUNDED;
  if (isFiniteBoard(board)) {
    const { rows, cols } = board;
    rowRoom = [start.row, rows - 1 - start.row];
    colRoom = [start.col, cols - 1 - start.col];
    if (rows === 1 || cols === 1) return 1n;
    if (rows === 2) return countOnTwoLines(colRoom, maxMoves);
    if (cols === 2) return countOnTwoLines(rowRoom, maxMoves);
    if (rows === 3 && cols === 3) return countByScanning(board, start, maxMoves, 2);
  }
  if (maxMoves < OCTAGON_FROM_MOVES) return countByScanning(board, start, maxMoves, 2 * maxMoves);

  // Every move changes the square's colour. So the squares of one colour are the octagon for
  // `maxMoves`, and those of the other colour are the octagon for one move fewer.
  return countOctagon(rowRoom, colRoom, maxMoves) + countOctagon(rowRoom, colRoom, maxMoves - 1);
}

/** On a board two wide the knight has one move forwards and one back, each two squares long. */
function countOnTwoLines([before, after]: Room, maxMoves: number): bigint {
  const movesWithin = (room: number): number => Math.min(maxMoves, Math.floor(room / 2));
  return BigInt(1 + movesWithin(before) + movesWithin(after));
}

function countByScanning(board: Board, start: Square, maxMoves: number, radius: number): bigint {
  let count = 0;
  for (let row = start.row - radius; row <= start.row + radius; row++) {
    for (let col = start.col - radius; col <= start.col + radius; col++) {
      const square = { row, col };
      if (isOnBoard(board, square) && openDistance(board, start, square) <= maxMoves) count++;
    }
  }
  return BigInt(count);
}

/**
 * Counts the offsets (x, y) on the board with |x|, |y| ≤ 2m, |x| + |y| ≤ 3m and x + y ≡ m (mod 2),
 * for m = `moves`, one quadrant at a time. So that no square is counted twice, the start's own row
 * and column belong to the quadrants after them, and the quadrants before begin one square out.
 */
function countOctagon(rowRoom: Room, colRoom: Room, moves: number): bigint {
  const halves = ([before, after]: Room): { gap: number; size: number }[] => [
    { gap: 1, size: Math.min(before, 2 * moves) },
    { gap: 0, size: Math.min(after, 2 * moves) + 1 },
  ];

  let count = 0n;
  for (const rows of halves(rowRoom)) {
    for (const cols of halves(colRoom)) {
      count += countQuadrant(3 * moves - rows.gap - cols.gap, rows.size, cols.size);
    }
  }
  return count;
}

/**
 * Counts the points of `countTriangle(sum)` that lie in a box, by inclusion and exclusion. Each
 * part that overhangs the box is itself a triangle.
 */
function countQuadrant(sum: number, height: number, width: number): bigint {
  return (
    countTriangle(sum) -
    countTriangle(sum - height) -
    countTriangle(sum - width) +
    countTriangle(sum - height - width)
  );
}

/** Counts the points x, y ≥ 0 where x + y is sum, sum - 2, and so on: ⌊(sum + 2)² / 4⌋ of them. */
function countTriangle(sum: number): bigint {
  return sum < 0 ? 0n : BigInt(sum + 2) ** 2n / 4n;
}
