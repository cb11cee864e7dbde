import { isSameSquare, type Square } from '../../../notation/square.js';
import { isFiniteBoard, isOnBoard } from '../board.js';
import { hasMove, type Move, movesOf } from '../moves.js';
import { isTrap, type Terrain } from '../terrain.js';
import { movesInRun, movesPerRepeat, type Path, type Run, squareAlong } from './path.js';

/** A ray is the squares first, first + (dRow, dCol), first + 2 (dRow, dCol), and so on. */
type Ray = { readonly first: Square; readonly dRow: number; readonly dCol: number };

const ORIGIN: Square = { row: 0, col: 0 };

/** Says whether the piece can follow the path to `end` in `path.moves` moves, shortest or not. */
export function isLegalPath(terrain: Terrain, path: Path, end: Square): boolean {
  if (!isOnBoard(terrain.board, path.start) || isTrap(terrain, path.start)) return false;

  const allowed = movesOf(terrain);
  let square = path.start;
  let moves = 0;
  for (const run of path.runs) {
    if (!isRunOf(allowed, run) || legalRepeats(terrain, square, run) < run[0]) return false;
    square = squareAlong(square, run, movesInRun(run));
    moves += movesInRun(run);
  }
  return moves === path.moves && isSameSquare(square, end);
}

function isRunOf(moves: readonly Move[], run: Run): boolean {
  return (
    Number.isSafeInteger(run[0]) &&
    run[0] >= 1 &&
    hasMove(moves, run[1], run[2]) &&
    (run.length === 3 || hasMove(moves, run[3], run[4]))
  );
}

/**
 * Counts how many times the run's pattern can repeat from `from` before it lands on a trap or off
 * the board. Each move of the pattern lands along a ray of its own, so with a list of traps a long
 * run can be checked without visiting its squares.
 */
export function legalRepeats(terrain: Terrain, from: Square, run: Run): number {
  const period = movesPerRepeat(run);
  const { row: dRow, col: dCol } = squareAlong(ORIGIN, run, period);

  let repeats = run[0];
  for (let move = 1; move <= period; move++) {
    repeats = freeLength(terrain, { first: squareAlong(from, run, move), dRow, dCol }, repeats);
  }
  return repeats;
}

/** Counts the squares of the ray, up to `limit`, that come before a trap or the edge. */
function freeLength(terrain: Terrain, ray: Ray, limit: number): number {
  const { board, traps = [], trapMap } = terrain;
  const { first, dRow, dCol } = ray;
  if (!isOnBoard(board, first)) return 0;
  if (dRow === 0 && dCol === 0) return isTrap(terrain, first) ? 0 : limit;

  const length = isFiniteBoard(board)
    ? Math.min(
        limit,
        lengthWithin(board.rows, first.row, dRow),
        lengthWithin(board.cols, first.col, dCol),
      )
    : limit;
  return trapMap || length < traps.length
    ? firstTrapByWalking(terrain, ray, length)
    : firstTrapByDividing(traps, ray, length);
}

/** Counts how many of position, position + step, ... lie in 0..size - 1. The first must. */
function lengthWithin(size: number, position: number, step: number): number {
  if (step === 0) return Infinity;
  const room = step > 0 ? size - 1 - position : position;
  return Math.floor(room / Math.abs(step)) + 1;
}

function firstTrapByWalking(terrain: Terrain, { first, dRow, dCol }: Ray, length: number): number {
  for (let index = 0; index < length; index++) {
    const square = { row: first.row + index * dRow, col: first.col + index * dCol };
    if (isTrap(terrain, square)) return index;
  }
  return length;
}

/** Returns the index along the ray of its first trap, or `length`, by testing each trap once. */
function firstTrapByDividing(traps: readonly Square[], ray: Ray, length: number): number {
  const { first, dRow, dCol } = ray;
  let nearest = length;
  for (const trap of traps) {
    const rowOffset = trap.row - first.row;
    const colOffset = trap.col - first.col;
    const isInLine = rowOffset * dCol === colOffset * dRow;
    if (!isInLine) continue;
    const index = dRow === 0 ? colOffset / dCol : rowOffset / dRow;
    if (Number.isInteger(index) && index >= 0 && index < nearest) nearest = index;
  }
  return nearest;
}
