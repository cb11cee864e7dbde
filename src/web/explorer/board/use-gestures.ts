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
import { type Endpoint, isSameScene, moveEndpoint, paintTraps, type Scene } from './model/scene';
import { block, isSameSquare, lineBetween, type Square } from './model/square';
import { isTrap } from './model/traps';
import type { Tool, Toolbox } from './use-tool';
import type { BoardEditor } from './use-board-state';
import type { CameraControl } from './use-camera';

/** These minimums keep grabbing an endpoint and painting usable when squares are tiny. */
const GRAB_RADIUS_PX = 14;
const BRUSH_WIDTH_PX = 8;
const MAX_TAP_TRAVEL_PX = 10;

/** This gesture edits the board. Its `action` is a tool, or the endpoint that is being dragged. */
interface Editing {
  readonly action: Exclude<Tool, 'pan'> | Endpoint;
  /** The pointer was last seen on this square. */
  readonly last: Square;
  /** `before` is the scene when the drag began, and `after` is the drag's result so far. */
  readonly before: Scene;
  readonly after: Scene;
  /** A finger came down here. It edits if it taps, and scrolls the page if it swipes. */
  readonly tapAt?: Point;
}

interface Panning {
  readonly action: 'pan';
  readonly view: Viewport;
  readonly pinch: Pinch;
}

/** An edit is previewed until its drag ends. A second finger cancels the edit and pans instead. */
export function useGestures(
  stage: RefObject<HTMLElement | null>,
  renderedScene: Scene,
  ends: readonly Endpoint[],
  /** In Practice, the piece stands on this square. */
  pieceSquare: Square | undefined,
  { tool, swipeScrolls }: Toolbox,
  camera: CameraControl,
  editor: BoardEditor,
  onHover: (square: Square | null) => void,
): DOMAttributes<HTMLElement> {
  const [pointers] = useState(() => new Map<number, Point>());
  const gesture = useRef<Editing | Panning>(undefined);
  const { view } = camera;

  // React's touch listeners are passive, so they cannot stop the page from scrolling in a drag.
  useEffect(() => {
    const element = stage.current;
    const preventScroll = (event: TouchEvent): void => {
      const { current } = gesture;
      const isDrag = current && (current.action === 'pan' || !current.tapAt);
      if (isDrag && event.cancelable) event.preventDefault();
    };
    element?.addEventListener('touchmove', preventScroll, { passive: false });
    return () => element?.removeEventListener('touchmove', preventScroll);
  }, [stage]);

  const extend = (editing: Editing, square: Square): void => {
    const after = sceneAfterDrag(editing, square, view.squarePx, ends);
    gesture.current = { ...editing, last: square, after };
    if (!editing.tapAt && after !== editing.after) editor.preview(after);
  };

  // Drops any edit, and pans with the pointers that are down. With none, the gesture is over.
  const restartPan = (): void => {
    editor.preview(undefined);
    gesture.current =
      pointers.size === 0 ? undefined : { action: 'pan', view, pinch: pinchOf(pointers) };
  };

  const begin = (point: Point, isTouch: boolean): void => {
    const scene = editor.commitAndReadScene();
    const isOnTarget = isInFrame(view, point) || endpointAt(scene, ends, view, point) !== undefined;
    // Committing a typed size may have just replaced the board that the user aimed at.
    if (!isOnTarget || !isSameBoard(scene.board, renderedScene.board)) return;
    const action = actionAt(scene, ends, view, point, tool);
    if (action === 'pan') {
      restartPan();
      return;
    }
    const last = squareAt(view, point);
    const isOnPiece =
      action === 'start' || action === 'end' || (pieceSquare && isSameSquare(pieceSquare, last));
    const tapAt = isTouch && swipeScrolls && !isOnPiece ? point : undefined;
    gesture.current = { action, last, before: scene, after: scene, tapAt };
    if (action === 'paint' || action === 'erase') extend(gesture.current, last);
  };

  const lift = (event: PointerEvent<HTMLElement>): void => {
    if (!pointers.delete(event.pointerId)) return;
    const ended = gesture.current;
    // Any finger that is left goes on panning.
    restartPan();
    if (event.type !== 'pointerup' || !ended || ended.action === 'pan') return;
    const { action, before, after } = ended;
    // The drag is dropped if the scene was replaced meanwhile, as by the browser's Back button.
    if (!isPick(action)) editor.commit((scene) => (isSameScene(scene, before) ? after : scene));
    else if (isInFrame(view, pointOf(event))) editor.pick(ended.last, action);
  };

  return {
    onPointerDown: (event) => {
      if (event.button > 1) return;
      // A primary pointer is the first one down, so any others here were lifted unnoticed.
      if (event.isPrimary) pointers.clear();
      event.currentTarget.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, pointOf(event));
      if (pointers.size > 1 || event.button === 1 || event.shiftKey) restartPan();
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
        if (Math.hypot(point.x - x, point.y - y) > MAX_TAP_TRAVEL_PX) gesture.current = undefined;
      } else if (current && !isSameSquare(square, current.last)) extend(current, square);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onPointerLeave: () => onHover(null),
  };
}

function sceneAfterDrag(
  editing: Editing,
  to: Square,
  squarePx: number,
  ends: readonly Endpoint[],
): Scene {
  const { action, last, before, after } = editing;
  if (isPick(action)) return after;
  // Starting from `before` erases only the trap under the endpoint, not those it passed over.
  if (action === 'start' || action === 'end') return moveEndpoint(before, action, to);
  return paintTraps(after, brushedSquares(last, to, squarePx), action === 'paint', ends);
}

/** A pick acts on the square where the pointer is lifted, so a tap and a drag both work. */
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
    const radius = Math.max(view.squarePx / 2, GRAB_RADIUS_PX);
    return Math.max(Math.abs(x - point.x), Math.abs(y - point.y)) <= radius;
  });
}

/** Painting from a trap erases, unless squares are too small to hit. */
function actionAt(
  scene: Scene,
  ends: readonly Endpoint[],
  view: Viewport,
  point: Point,
  tool: Tool,
): Tool | Endpoint {
  // The Move tool never grabs an endpoint, since the user must be able to move onto the flag.
  if (tool === 'move') return tool;
  const isOnTrap = view.squarePx >= BRUSH_WIDTH_PX && isTrap(scene.traps, squareAt(view, point));
  return endpointAt(scene, ends, view, point) ?? (tool === 'paint' && isOnTrap ? 'erase' : tool);
}

function brushedSquares(from: Square, to: Square, squarePx: number): Square[] {
  const side = Math.ceil(BRUSH_WIDTH_PX / squarePx);
  const half = Math.floor(side / 2);
  return lineBetween(from, to).flatMap(({ row, col }) => block(row - half, col - half, side, side));
}

function pointOf(event: PointerEvent<HTMLElement>): Point {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}
