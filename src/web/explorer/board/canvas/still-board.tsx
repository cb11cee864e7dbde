import type { ReactElement } from 'react';
import { FlagIcon } from '../../ui/icons';
import { Marker } from '../marker';
import type { Board } from '../model/board';
import type { Square } from '../model/square';
import type { Traps } from '../model/traps';
import { BoardCanvas } from './board-canvas';
import type { Stretch } from './picture';
import { centreOf, confine, frameFor, isInFrame, type Viewport } from './viewport';

/** The picture's size in pixels, which fits the narrowest phone. */
const SIZE = { width: 280, height: 270 };
/** A board is drawn whole up to this side. Of a larger one, only the part that matters is. */
const WHOLE_SIDE = 32;
const LEAST_SIDE = 9;

interface Props {
  readonly board: Board;
  readonly traps: Traps;
  readonly start?: Square;
  readonly end?: Square;
  readonly stops?: readonly Square[];
  readonly path: Stretch;
}

/** A board that cannot be edited or moved. It looks at the path, or else at the markers. */
export function StillBoard({ board, traps, start, end, stops = [], path }: Props): ReactElement {
  const markers = [start, end, ...stops].filter((square) => square !== undefined);
  const view = viewOf(board, path.squares.length > 0 ? path.squares : markers);
  return (
    <div role="img" aria-label="The board" className="still-board" style={SIZE}>
      <BoardCanvas {...{ board, traps, view, path }} />
      {stops.map((stop, index) => (
        <Marker key={index} kind="stop" square={stop} view={view} />
      ))}
      {start && <Marker kind="start" square={start} view={view} />}
      {end && (
        <Marker kind="end" square={end} view={view}>
          <FlagIcon />
        </Marker>
      )}
    </div>
  );
}

/** Shows all of these squares, or the first of them if they are too far apart. */
function viewOf(board: Board, squares: readonly Square[]): Viewport {
  const [first = { row: 0, col: 0 }] = squares;
  const frame = frameFor(board, first.row, SIZE.width, SIZE.height);
  const [rows, cols] = [spanOf(squares, 'row'), spanOf(squares, 'col')];
  const isSmall = board !== 'infinite' && Math.max(board.rows, board.cols) <= WHOLE_SIDE;
  const cell = isSmall ? 0 : Math.min(frame.height / rows.size, frame.width / cols.size);
  const camera = confine(board, { row: rows.middle, col: cols.middle, cell }, frame);
  const view = { ...frame, ...camera };
  return squares.length <= 1 || isInFrame(view, centreOf(view, first))
    ? view
    : viewOf(board, [first]);
}

/** The rows or the columns that hold these squares, with a margin. */
function spanOf(squares: readonly Square[], axis: keyof Square): { middle: number; size: number } {
  const places = squares.map((square) => square[axis]);
  const [least, most] = places.length === 0 ? [0, 0] : [Math.min(...places), Math.max(...places)];
  return { middle: (least + most) / 2, size: Math.max(most - least + 3, LEAST_SIDE) };
}
