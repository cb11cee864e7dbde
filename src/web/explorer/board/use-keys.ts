import { type KeyboardEvent, useState } from 'react';
import { nearestOn } from './model/board';
import { type Edit, moveEnd, paint, type Scene } from './model/scene';
import type { Square } from './model/square';
import { isTrap } from './model/traps';
import type { CameraControl } from './use-camera';

const ARROWS: Partial<Record<string, Square>> = {
  ArrowUp: { row: 1, col: 0 },
  ArrowDown: { row: -1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};
const LONG_STEP = 10;

interface Keys {
  readonly cursor: Square;
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

/** Arrows move a cursor, which asks nothing; S, E and Space change the square under it. */
export function useKeys(scene: Scene, camera: CameraControl, commit: (edit: Edit) => void): Keys {
  const [cursor, setCursor] = useState(scene.start);

  const edits: Partial<Record<string, Edit>> = {
    s: (current) => moveEnd(current, 'start', cursor),
    e: (current) => moveEnd(current, 'end', cursor),
    ' ': (current) => paint(current, [cursor], !isTrap(current.traps, cursor)),
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const edit = edits[event.key.toLowerCase()];
    if (arrow ?? edit) event.preventDefault();
    if (edit && !event.repeat) commit(edit);
    if (arrow) {
      const step = event.shiftKey ? LONG_STEP : 1;
      const square = nearestOn(scene.board, {
        row: cursor.row + arrow.row * step,
        col: cursor.col + arrow.col * step,
      });
      setCursor(square);
      camera.reveal(square);
    }
  };
  return { cursor, onKeyDown };
}
