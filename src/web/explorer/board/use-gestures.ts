import { type DOMAttributes, type PointerEvent, useRef } from 'react';
import { centreOf, isInFrame, type Point, squareAt, type Viewport } from './canvas/viewport';
import { type End, moveEnd, paint, type Scene } from './model/scene';
import { lineBetween, type Square } from './model/square';
import { isTrap } from './model/traps';
import type { CameraControl } from './use-camera';

export const TOOLS = ['paint', 'erase', 'pan'] as const;
export type Tool = (typeof TOOLS)[number];

export interface Editor {
  /** Shows a scene without asking about it; null goes back to the one that was asked. */
  readonly preview: (scene: Scene | null) => void;
  readonly commit: (scene: Scene) => void;
}

/** In pixels, so that both stay usable when a square is smaller than a fingertip. */
const GRAB_RADIUS = 14;
const BRUSH_WIDTH = 8;

interface Gesture {
  readonly action: Tool | End;
  readonly origin: Point;
  readonly view: Viewport;
  last: Square;
  scene: Scene;
}

/** Previews a drag as it goes, and commits it once, when it ends. */
export function useGestures(
  scene: Scene,
  tool: Tool,
  camera: CameraControl,
  editor: Editor,
  onHover: (square: Square | null) => void,
): DOMAttributes<HTMLElement> {
  const current = useRef<Gesture | null>(null);
  const { view } = camera;

  const advance = (gesture: Gesture, point: Point): void => {
    const { action, origin, view: from } = gesture;
    if (action === 'pan') {
      camera.lookAt({
        row: from.row + (point.y - origin.y) / from.cell,
        col: from.col - (point.x - origin.x) / from.cell,
      });
      return;
    }
    const square = squareAt(view, point);
    const next =
      action === 'start' || action === 'end'
        ? moveEnd(gesture.scene, action, square)
        : paint(gesture.scene, stroke(gesture.last, square, view.cell), action === 'paint');
    if (next !== gesture.scene) editor.preview(next);
    gesture.scene = next;
    gesture.last = square;
  };

  return {
    onPointerDown: (event) => {
      const origin = pointOf(event);
      const isOnTarget = isInFrame(view, origin) || endAt(scene, view, origin) !== undefined;
      if (!event.isPrimary || event.button > 1 || !isOnTarget) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const action =
        event.button === 1 || event.shiftKey ? 'pan' : actionAt(scene, view, origin, tool);
      current.current = { action, origin, view, scene, last: squareAt(view, origin) };
      if (action === 'paint' || action === 'erase') advance(current.current, origin);
    },
    onPointerMove: (event) => {
      const point = pointOf(event);
      onHover(isInFrame(view, point) ? squareAt(view, point) : null);
      if (current.current && event.isPrimary) advance(current.current, point);
    },
    onPointerUp: (event) => {
      if (!event.isPrimary) return;
      if (current.current && current.current.scene !== scene) editor.commit(current.current.scene);
      current.current = null;
    },
    onPointerCancel: () => {
      current.current = null;
      editor.preview(null);
    },
    onPointerLeave: () => onHover(null),
  };
}

export function endAt(scene: Scene, view: Viewport, point: Point): End | undefined {
  return (['end', 'start'] as const).find((end) => {
    const { x, y } = centreOf(view, scene[end]);
    return (
      Math.max(Math.abs(x - point.x), Math.abs(y - point.y)) <= Math.max(view.cell / 2, GRAB_RADIUS)
    );
  });
}

/** A stroke that begins on a trap erases, unless squares are too small to aim at. */
function actionAt(scene: Scene, view: Viewport, point: Point, tool: Tool): Tool | End {
  const isOnTrap = view.cell >= BRUSH_WIDTH && isTrap(scene.traps, squareAt(view, point));
  return endAt(scene, view, point) ?? (tool === 'paint' && isOnTrap ? 'erase' : tool);
}

function stroke(from: Square, to: Square, cell: number): Square[] {
  const side = Math.ceil(BRUSH_WIDTH / cell);
  const offsets = Array.from({ length: side }, (_, index) => index - Math.floor(side / 2));
  return lineBetween(from, to).flatMap(({ row, col }) =>
    offsets.flatMap((up) => offsets.map((right) => ({ row: row + up, col: col + right }))),
  );
}

function pointOf(event: PointerEvent<HTMLElement>): Point {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}
