import { type KeyboardEvent, useState } from 'react';
import { nearestOn } from './model/board';
import { moveEnd, paint, type Scene } from './model/scene';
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
export function useKeys(scene: Scene, camera: CameraControl, commit: (scene: Scene) => void): Keys {
  const [cursor, setCursor] = useState(scene.start);

  const edited = (key: string): Scene | undefined => {
    if (key === 's') return moveEnd(scene, 'start', cursor);
    if (key === 'e') return moveEnd(scene, 'end', cursor);
    return key === ' ' ? paint(scene, [cursor], !isTrap(scene.traps, cursor)) : undefined;
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const next = edited(event.key.toLowerCase());
    if (arrow ?? next) event.preventDefault();
    if (next && next !== scene && !event.repeat) commit(next);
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
