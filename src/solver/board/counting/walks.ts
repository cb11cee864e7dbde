// A walk is a path of an exact number of moves, which may revisit squares.
import type { Square } from '../../../notation/square.js';
import type { FiniteBoard } from '../board.js';
import { reversed } from '../moves.js';
import { Cells } from '../cells/cells.js';
import { isTrap, type Terrain } from '../terrain.js';
import { crop, relativeToWindow, wholeBoard, type Window, windowAround } from './window.js';

/** An absent `start` or `end` may be any free square. With neither, the board must be finite. */
export type WalkQuestion = Terrain & {
  readonly start?: Square;
  readonly end?: Square;
  readonly moves: number;
};

/** An arena is the part of a board that the walks can use. Its lists hold cells. */
export interface Arena {
  /** The size is in cells, and includes the margins. */
  readonly size: number;
  readonly free: readonly number[];
  readonly starts: readonly number[];
  readonly ends: readonly number[];
  /** Adding one of these to a cell gives a cell from which a move arrives. */
  readonly offsets: readonly number[];
}

export function windowForWalks(question: WalkQuestion): Window {
  const { board, start, end, moves } = question;
  const from = start ?? end;
  if (from === undefined) return wholeBoard(board as FiniteBoard);
  return windowAround(question, moves, from, start && end);
}

/** Returns undefined if the end is a trap or is too far away. */
export function arenaOf(question: WalkQuestion): Arena | undefined {
  const window = windowForWalks(question);
  const { start, end } = question;
  if (window.rows === 0 || window.cols === 0 || (end && isTrap(question, end))) return undefined;

  const cells = new Cells(crop(question, window));
  const free: number[] = [];
  for (let cell = 0; cell < cells.free.length; cell++) if (cells.free[cell] === 1) free.push(cell);
  const cellsOf = (square: Square | undefined): readonly number[] =>
    square === undefined ? free : [cells.cellOf(relativeToWindow(window, square))];
  const offsets = cells.offsetsOf(reversed(cells.moves));
  return { size: cells.free.length, free, starts: cellsOf(start), ends: cellsOf(end), offsets };
}
