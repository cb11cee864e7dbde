import { type Board, contains, nearestOn, type Size } from './board';
import { isSame, type Square } from './square';
import type { MapOnBoard } from './trap-map';
import { isTrap, listTraps, type Traps, trapsAt, withTraps } from './traps';

export interface Scene {
  readonly board: Board;
  readonly start: Square;
  readonly end: Square;
  readonly traps: Traps;
}

export type End = 'start' | 'end';

/** An end does not go onto a trap or off the board. */
export function moveEnd(scene: Scene, which: End, to: Square): Scene {
  const square = nearestOn(scene.board, to);
  return isTrap(scene.traps, square) || isSame(scene[which], square)
    ? scene
    : { ...scene, [which]: square };
}

/** Paints or erases traps, but puts none under an end. */
export function paint(scene: Scene, squares: readonly Square[], present: boolean): Scene {
  const isEnd = (square: Square): boolean =>
    isSame(square, scene.start) || isSame(square, scene.end);
  const changed = squares.filter(
    (square) =>
      contains(scene.board, square) &&
      isTrap(scene.traps, square) !== present &&
      !(present && isEnd(square)),
  );
  return changed.length === 0
    ? scene
    : { ...scene, traps: withTraps(scene.traps, changed, present) };
}

/** Keeps what still fits. An end in the far corner stays in the far corner. */
export function resize(scene: Scene, board: Board): Scene {
  const start = nearestOn(board, scene.start);
  const wasInCorner = scene.board !== 'infinite' && isSame(scene.end, farCorner(scene.board));
  const end = wasInCorner && board !== 'infinite' ? farCorner(board) : nearestOn(board, scene.end);
  const kept = trapsAt(listTraps(scene.traps).filter((trap) => contains(board, trap)));
  return { board, start, end, traps: withTraps(kept, [start, end], false) };
}

/** A scene for a pasted map, between its marks, or else its first and last free squares. */
export function sceneOnMap({ board, traps, ...marks }: MapOnBoard): Scene | undefined {
  const free = (index: number, step: number): Square | undefined => {
    for (let at = index; at >= 0 && at < board.rows * board.cols; at += step) {
      const square = { row: Math.floor(at / board.cols), col: at % board.cols };
      if (!isTrap(traps, square)) return square;
    }
    return undefined;
  };
  const [start, end] = [
    marks.start ?? free(0, 1),
    marks.end ?? free(board.rows * board.cols - 1, -1),
  ];
  return start && end && { board, traps, start, end };
}

export function farCorner({ rows, cols }: Size): Square {
  return { row: rows - 1, col: cols - 1 };
}
