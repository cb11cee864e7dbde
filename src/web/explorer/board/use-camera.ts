import { type RefObject, useEffect, useLayoutEffect, useMemo, useState } from 'react';
import {
  type Camera,
  centreOf,
  confine,
  frameFor,
  homeCamera,
  isInFrame,
  type Point,
  type Viewport,
} from './canvas/viewport';
import type { Board } from './model/board';
import type { Square } from './model/square';

export interface CameraControl {
  readonly view: Viewport;
  readonly lookAt: (square: Square) => void;
  /** Moves only if the square is out of sight. */
  readonly reveal: (square: Square) => void;
  readonly zoom: (factor: number, about?: Point) => void;
  readonly goHome: () => void;
}

export function useCamera(
  stage: RefObject<HTMLElement>,
  board: Board,
  start: Square,
): CameraControl {
  const { width, height } = useSize(stage);
  const [focus, setFocus] = useState(start);
  const [moved, setMoved] = useState<Camera | null>(null);
  const view = useMemo(() => {
    const frame = frameFor(board, width, height);
    return { ...frame, ...confine(board, moved ?? homeCamera(board, focus, frame), frame) };
  }, [board, width, height, moved, focus]);

  const lookAt = ({ row, col }: Square): void => setMoved({ row, col, cell: view.cell });
  const zoom = (factor: number, about = centreOf(view, view)): void => {
    const { cell } = confine(board, { ...view, cell: view.cell * factor }, view);
    const middle = centreOf(view, view);
    const shift = 1 / view.cell - 1 / cell;
    setMoved({
      row: view.row - (about.y - middle.y) * shift,
      col: view.col + (about.x - middle.x) * shift,
      cell,
    });
  };

  // React listens to the wheel passively, and so could not stop the page from zooming too.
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
    reveal: (square) => {
      if (width > 0 && !isInFrame(view, centreOf(view, square))) lookAt(square);
    },
    goHome: () => {
      setFocus(start);
      setMoved(null);
    },
  };
}

function useSize(element: RefObject<HTMLElement>): { width: number; height: number } {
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
