import type { ReactElement } from 'react';
import { BoardCanvas } from './canvas/board-canvas';
import type { Stretch } from './canvas/picture';
import { centreOf, confine, frameFor, isInFrame, type Viewport } from './canvas/viewport';
import { Markers } from './markers';
import { type Board, wholeSize } from './model/board';
import { standingPieces } from './model/position';
import type { Square } from './model/square';
import { type BoardState, goalsOf } from './model/state';

/** The picture's size in pixels, which fits the narrowest phone. */
const SIZE = { width: 280, height: 270 };
/** Past this side, a board that has a path is drawn only around the path. */
const WHOLE_SIDE = 32;
const LEAST_SIDE = 9;

interface Props {
  readonly state: BoardState;
  readonly path?: Stretch;
}

/** A board that cannot be edited or moved. It looks at the path, if it is given one. */
export function StaticBoard({ state, path }: Props): ReactElement {
  const { board, traps, start } = state.scene;
  const wanted = path?.squares.length ? path.squares : [start, ...goalsOf(state)];
  const view = viewOf(board, wanted, !path && wholeSize(board) !== undefined);
  return (
    <div role="img" aria-label="The board" className="still-board" style={SIZE}>
      <BoardCanvas {...{ board, traps, view, path }} chessmen={standingPieces(state.scene)} />
      <Markers state={state} view={view} />
    </div>
  );
}

/** Shows all of these squares, or the first of them if they are too far apart. */
function viewOf(board: Board, squares: readonly Square[], isWhole = false): Viewport {
  const [first = { row: 0, col: 0 }] = squares;
  const frame = frameFor(board, first.row, SIZE.width, SIZE.height);
  const [rows, cols] = [spanOf(squares, 'row'), spanOf(squares, 'col')];
  const isSmall = board !== 'infinite' && Math.max(board.rows, board.cols) <= WHOLE_SIDE;
  const cell = isWhole || isSmall ? 0 : Math.min(frame.height / rows.size, frame.width / cols.size);
  const camera = confine(board, { row: rows.middle, col: cols.middle, cell }, frame);
  const view = { ...frame, ...camera };
  return squares.length <= 1 || isInFrame(view, centreOf(view, first))
    ? view
    : viewOf(board, [first]);
}

/** The rows or the columns that hold these squares, with a margin. */
function spanOf(squares: readonly Square[], axis: keyof Square): { middle: number; size: number } {
  const places = squares.map((square) => square[axis]);
  const [least, most] = [Math.min(...places), Math.max(...places)];
  return { middle: (least + most) / 2, size: Math.max(most - least + 3, LEAST_SIDE) };
}
