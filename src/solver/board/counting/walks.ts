// Paths of an exact number of moves, which may revisit squares: what graph theory calls walks.
import type { FiniteBoard } from '../board.js';
import { lowestCell, withoutLowestBit } from '../grid/bits.js';
import { Grid } from '../grid/grid.js';
import { KNIGHT_MOVES } from '../moves.js';
import type { Square } from '../square.js';
import { isTrap, type Terrain } from '../terrain.js';
import { crop, inWindow, wholeBoard, type Window, windowAround } from './window.js';

/** An end that is absent may be any free square. With neither, the board must be finite. */
export type WalkQuestion = Terrain & {
  readonly start?: Square;
  readonly end?: Square;
  readonly moves: number;
};

/** The part of a board that the walks can use, as cells of a Grid. */
export interface Arena {
  readonly grid: Grid;
  readonly free: readonly number[];
  readonly starts: readonly number[];
  readonly ends: readonly number[];
  /** From a cell to each of its eight neighbours. */
  readonly offsets: readonly number[];
}

export function walkWindow({ board, start, end, moves }: WalkQuestion): Window {
  const from = start ?? end;
  if (from === undefined) return wholeBoard(board as FiniteBoard);
  return windowAround(board, moves, from, start && end);
}

/** Undefined where there is plainly no walk. */
export function arenaOf(question: WalkQuestion): Arena | undefined {
  const window = walkWindow(question);
  const { start, end } = question;
  if (window.rows === 0 || window.cols === 0 || (end && isTrap(question, end))) return undefined;

  const grid = new Grid(crop(question, window));
  const free: number[] = [];
  grid.free.forEach((word, index) => {
    for (let bits = word; bits !== 0; bits = withoutLowestBit(bits))
      free.push(lowestCell(index, bits));
  });
  const cellsOf = (square: Square | undefined): readonly number[] =>
    square === undefined ? free : [grid.cellOf(inWindow(window, square))];
  const offsets = KNIGHT_MOVES.map(([dRow, dCol]) => grid.cellOffset(dRow, dCol));
  return { grid, free, starts: cellsOf(start), ends: cellsOf(end), offsets };
}
