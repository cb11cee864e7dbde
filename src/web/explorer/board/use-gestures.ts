import {
  type DOMAttributes,
  type PointerEvent,
  type RefObject,
  useEffect,
  useRef,
  useState,
} from 'react';
import { centreOf, isInFrame, type Point, squareAt, type Viewport } from './canvas/viewport';
import { type Pinch, pinchOf } from './pinch';
import { isSameBoard } from './model/board';
import { type Endpoint, isSameScene, moveEndpoint, paint, type Scene } from './model/scene';
import { isSame, lineBetween, type Square } from './model/square';
import { isTrap } from './model/traps';
import type { Tool, Toolbox } from './use-tool';
import type { Editor } from './use-board-state';
import type { CameraControl } from './use-camera';

/** These are in pixels, so that both stay usable when a square is smaller than a fingertip. */
const GRAB_RADIUS = 14;
const BRUSH_WIDTH = 8;
/** A finger that moves farther than this many pixels is swiping. */
const TAP_SLOP = 10;

interface Editing {
  readonly action: Exclude<Tool, 'pan'> | Endpoint;
  readonly last: Square;
  /** `before` is the scene when the drag began, and `after` is the drag's result so far. */
  readonly before: Scene;
  readonly after: Scene;
  /** A finger came down here. This is set only if a tap edits and a swipe scrolls the page. */
  readonly tapAt?: Point;
}

interface Panning {
  readonly action: 'pan';
  readonly view: Viewport;
  readonly pinch: Pinch;
}

/** Previews a drag as it goes, and commits it when it ends. A second finger cancels it. */
export function useGestures(
  stage: RefObject<HTMLElement | null>,
  rendered: Scene,
  ends: readonly Endpoint[],
  /** In Practice, the piece stands on this square. */
  player: Square | undefined,
  { tool, swipeScrolls }: Toolbox,
  camera: CameraControl,
  editor: Editor,
  onHover: (square: Square | null) => void,
): DOMAttributes<HTMLElement> {
  const [pointers] = useState(() => new Map<number, Point>());
  const gesture = useRef<Editing | Panning>(undefined);
  const { view } = camera;

  // React listens to touches passively, and so could not keep the page still under a drag.
  useEffect(() => {
    const element = stage.current;
    const holdStill = (event: TouchEvent): void => {
      const { current } = gesture;
      const isDrag = current && (current.action === 'pan' || !current.tapAt);
      if (isDrag && event.cancelable) event.preventDefault();
    };
    element?.addEventListener('touchmove', holdStill, { passive: false });
    return () => element?.removeEventListener('touchmove', holdStill);
  }, [stage]);

  const extend = (editing: Editing, square: Square): void => {
    const after = dragged(editing, square, view.cell, ends);
    gesture.current = { ...editing, last: square, after };
    if (!editing.tapAt && after !== editing.after) editor.preview(after);
  };

  const pan = (): void => {
    editor.preview(undefined);
    gesture.current =
      pointers.size === 0 ? undefined : { action: 'pan', view, pinch: pinchOf(pointers) };
  };

  const begin = (point: Point, isTouch: boolean): void => {
    const scene = editor.commitAndReadScene();
    const isOnTarget = isInFrame(view, point) || endpointAt(scene, ends, view, point) !== undefined;
    // Committing a typed size may have just replaced the board that the user aimed at.
    if (!isOnTarget || !isSameBoard(scene.board, rendered.board)) return;
    const action = actionAt(scene, ends, view, point, tool);
    if (action === 'pan') {
      pan();
      return;
    }
    const last = squareAt(view, point);
    const isOnPiece = action === 'start' || action === 'end' || (player && isSame(player, last));
    const tapAt = isTouch && swipeScrolls && !isOnPiece ? point : undefined;
    gesture.current = { action, last, before: scene, after: scene, tapAt };
    if (action === 'paint' || action === 'erase') extend(gesture.current, last);
  };

  const lift = (event: PointerEvent<HTMLElement>): void => {
    if (!pointers.delete(event.pointerId)) return;
    const ended = gesture.current;
    // Any finger that is left goes on panning.
    pan();
    if (event.type !== 'pointerup' || !ended || ended.action === 'pan') return;
    const { action, before, after } = ended;
    // The scene may have been replaced in the middle of the drag, as by Back.
    if (!isPick(action)) editor.commit((scene) => (isSameScene(scene, before) ? after : scene));
    else if (isInFrame(view, pointOf(event))) editor.pick(ended.last, action);
  };

  return {
    onPointerDown: (event) => {
      if (event.button > 1) return;
      // No other pointer is down, even if the page never heard that one was lifted.
      if (event.isPrimary) pointers.clear();
      event.currentTarget.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, pointOf(event));
      if (pointers.size > 1 || event.button === 1 || event.shiftKey) pan();
      else begin(pointOf(event), event.pointerType === 'touch');
    },
    onPointerMove: (event) => {
      const point = pointOf(event);
      const square = squareAt(view, point);
      onHover(isInFrame(view, point) ? square : null);
      const { current } = gesture;
      if (!pointers.has(event.pointerId)) return;
      pointers.set(event.pointerId, point);
      if (current?.action === 'pan') {
        const { middle, spread } = pinchOf(pointers);
        camera.panAndZoom(
          current.view,
          current.pinch.middle,
          middle,
          spread / current.pinch.spread,
        );
      } else if (current?.tapAt) {
        const { x, y } = current.tapAt;
        if (Math.hypot(point.x - x, point.y - y) > TAP_SLOP) gesture.current = undefined;
      } else if (current && !isSame(square, current.last)) extend(current, square);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onPointerLeave: () => onHover(null),
  };
}

function dragged(editing: Editing, to: Square, cell: number, ends: readonly Endpoint[]): Scene {
  const { action, last, before, after } = editing;
  if (isPick(action)) return after;
  // An endpoint erases the trap on which it is dropped, and none that it passes over.
  if (action === 'start' || action === 'end') return moveEndpoint(before, action, to);
  return paint(after, stroke(last, to, cell), action === 'paint', ends);
}

/** These act where the pointer is lifted, so that a piece can be dragged to its next square too. */
function isPick(action: Editing['action']): action is 'stop' | 'move' {
  return action === 'stop' || action === 'move';
}

export function endpointAt(
  scene: Scene,
  ends: readonly Endpoint[],
  view: Viewport,
  point: Point,
): Endpoint | undefined {
  return ends.findLast((end) => {
    const { x, y } = centreOf(view, scene[end]);
    return (
      Math.max(Math.abs(x - point.x), Math.abs(y - point.y)) <= Math.max(view.cell / 2, GRAB_RADIUS)
    );
  });
}

/** A stroke that begins on a trap erases, unless squares are too small to aim at. */
function actionAt(
  scene: Scene,
  ends: readonly Endpoint[],
  view: Viewport,
  point: Point,
  tool: Tool,
): Tool | Endpoint {
  // The last move is onto the flag, which must stay where it is.
  if (tool === 'move') return tool;
  const isOnTrap = view.cell >= BRUSH_WIDTH && isTrap(scene.traps, squareAt(view, point));
  return endpointAt(scene, ends, view, point) ?? (tool === 'paint' && isOnTrap ? 'erase' : tool);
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
