import { type KeyboardEvent, useState } from 'react';
import { centreOf, isInFrame, squareAt } from './canvas/viewport';
import { contains, clampToBoard } from './model/board';
import { type Edit, type Endpoint, moveEndpoint, paintTraps, type Scene } from './model/scene';
import type { Square } from './model/square';
import { isTrap } from './model/traps';
import type { BoardEditor } from './use-board-state';
import type { CameraControl } from './use-camera';
import type { Tool } from './use-tool';

const ARROWS: Partial<Record<string, Square>> = {
  ArrowUp: { row: 1, col: 0 },
  ArrowDown: { row: -1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};
const SHIFT_STEP_SQUARES = 10;

interface Keys {
  readonly cursor: Square;
  readonly setCursor: (square: Square) => void;
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

export function useKeys(
  scene: Scene,
  ends: readonly Endpoint[],
  tool: Tool,
  camera: CameraControl,
  editor: BoardEditor,
): Keys {
  const { view } = camera;
  const [placed, setCursor] = useState(scene.start);
  // Keys act only on visible squares, so a cursor that is out of view moves to the view's middle.
  const isInSight = contains(scene.board, placed) && isInFrame(view, centreOf(view, placed));
  const cursor = isInSight
    ? placed
    : clampToBoard(scene.board, squareAt(view, centreOf(view, view)));

  const edits: Partial<Record<string, Edit>> = {
    s: (current) => moveEndpoint(current, 'start', cursor),
    e: (current) => (ends.includes('end') ? moveEndpoint(current, 'end', cursor) : current),
    ' ': (current) => paintTraps(current, [cursor], !isTrap(current.traps, cursor), ends),
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const isPick = event.key === 'Enter' || (event.key === ' ' && tool === 'move');
    const edit = isPick ? undefined : edits[event.key.toLowerCase()];
    if (arrow ?? edit ?? isPick) event.preventDefault();
    if (edit && !event.repeat) editor.commit(edit);
    if (isPick && !event.repeat) editor.pick(cursor, tool);
    if (arrow) {
      const step = event.shiftKey ? SHIFT_STEP_SQUARES : 1;
      const square = clampToBoard(scene.board, {
        row: cursor.row + arrow.row * step,
        col: cursor.col + arrow.col * step,
      });
      setCursor(square);
      camera.reveal(square);
    }
  };
  return { cursor, setCursor, onKeyDown };
}
