import { type RefObject, useEffect, useLayoutEffect, useMemo, useState } from 'react';
import {
  type Camera,
  centreOf,
  clampView,
  frameFor,
  homeCamera,
  isInFrame,
  type Point,
  type Viewport,
} from './canvas/viewport';
import { type Board, boardName } from './model/board';
import type { Square } from './model/square';

export interface CameraControl {
  readonly view: Viewport;
  readonly lookAt: (square: Square) => void;
  readonly reveal: (square: Square) => void;
  readonly zoom: (factor: number, about?: Point) => void;
  /** Moves what lay under `from` in an earlier view to `to`, and magnifies it by `factor`. */
  readonly panAndZoom: (before: Viewport, from: Point, to: Point, factor: number) => void;
  readonly goHome: (square: Square) => void;
}

/** Keeps the pan and zoom of the board in the `stage` element. A new board size resets them. */
export function useCamera(
  stage: RefObject<HTMLElement | null>,
  board: Board,
  start: Square,
): CameraControl {
  const { width, height } = useSize(stage);
  const [home, setHome] = useState(start);
  const [moved, setMoved] = useState<Camera | null>(null);
  const [lastBoardName, setLastBoardName] = useState(boardName(board));
  const goHome = (square: Square): void => {
    setHome(square);
    setMoved(null);
  };
  if (lastBoardName !== boardName(board)) {
    setLastBoardName(boardName(board));
    goHome(start);
  }
  const view = useMemo(() => {
    const frame = frameFor(board, (moved ?? home).row, width, height);
    return clampView(board, { ...frame, ...(moved ?? homeCamera(board, home, frame)) });
  }, [board, width, height, moved, home]);

  const lookAt = ({ row, col }: Square): void => setMoved({ row, col, squarePx: view.squarePx });
  const panAndZoom: CameraControl['panAndZoom'] = (before, from, to, factor) => {
    const after = clampView(board, { ...before, squarePx: before.squarePx * factor });
    const middle = centreOf(before, before);
    setMoved({
      row: before.row - (from.y - middle.y) / before.squarePx + (to.y - middle.y) / after.squarePx,
      col: before.col + (from.x - middle.x) / before.squarePx - (to.x - middle.x) / after.squarePx,
      squarePx: after.squarePx,
    });
  };
  const zoom = (factor: number, about = centreOf(view, view)): void =>
    panAndZoom(view, about, about, factor);

  // React's wheel listeners are passive, so they cannot stop the whole page from zooming too.
  useEffect(() => {
    const element = stage.current;
    const onWheel = (event: WheelEvent): void => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      zoom(Math.exp(-event.deltaY / 200), { x: event.offsetX, y: event.offsetY });
    };
    element?.addEventListener('wheel', onWheel, { passive: false });
    return () => element?.removeEventListener('wheel', onWheel);
  });

  return {
    view,
    lookAt,
    zoom,
    panAndZoom,
    reveal: (square) => {
      if (width > 0 && !isInFrame(view, centreOf(view, square))) lookAt(square);
    },
    goHome,
  };
}

function useSize(element: RefObject<HTMLElement | null>): { width: number; height: number } {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setSize({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return size;
}
