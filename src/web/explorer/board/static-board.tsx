import type { ReactElement } from 'react';
import { BoardCanvas } from './canvas/board-canvas';
import type { PathSlice } from './canvas/overlays';
import { centreOf, clampView, frameFor, isInFrame, type Viewport } from './canvas/viewport';
import { Markers } from './markers';
import { type Board, isShownInPart } from './model/board';
import { remainingPieces } from './model/position';
import type { Square } from './model/square';
import { type BoardState, goalsOf } from './model/state';

/** This size fits the narrowest phone. */
const SIZE_PX = { width: 280, height: 270 };
/** A small board is always drawn whole. A larger one is cropped to its path, if it has one. */
const MAX_SMALL_BOARD_SIDE = 32;
const MIN_SQUARES_ACROSS = 9;

interface Props {
  readonly state: BoardState;
  readonly path?: PathSlice;
}

export function StaticBoard({ state, path }: Props): ReactElement {
  const { board, traps, start } = state.scene;
  const wanted = path?.squares.length ? path.squares : [start, ...goalsOf(state)];
  const view = viewOf(board, wanted, !path && !isShownInPart(board));
  return (
    <div role="img" aria-label="The board" className="still-board" style={SIZE_PX}>
      <BoardCanvas {...{ board, traps, view, path }} pieces={remainingPieces(state.scene)} />
      <Markers state={state} view={view} />
    </div>
  );
}

/** Returns a view of all these squares, or of the first if they are too far apart. */
function viewOf(board: Board, squares: readonly Square[], isWhole = false): Viewport {
  const [first = { row: 0, col: 0 }] = squares;
  const frame = frameFor(board, first.row, SIZE_PX.width, SIZE_PX.height);
  const [rows, cols] = [spanOf(squares, 'row'), spanOf(squares, 'col')];
  const isSmall = board !== 'infinite' && Math.max(board.rows, board.cols) <= MAX_SMALL_BOARD_SIDE;
  // A size of 0 is clamped up to the one at which the whole board fits.
  const squarePx =
    isWhole || isSmall ? 0 : Math.min(frame.height / rows.size, frame.width / cols.size);
  const view = clampView(board, { ...frame, row: rows.middle, col: cols.middle, squarePx });
  return squares.length <= 1 || isInFrame(view, centreOf(view, first))
    ? view
    : viewOf(board, [first]);
}

function spanOf(squares: readonly Square[], axis: keyof Square): { middle: number; size: number } {
  const coordinates = squares.map((square) => square[axis]);
  const [least, most] = [Math.min(...coordinates), Math.max(...coordinates)];
  return { middle: (least + most) / 2, size: Math.max(most - least + 3, MIN_SQUARES_ACROSS) };
}
