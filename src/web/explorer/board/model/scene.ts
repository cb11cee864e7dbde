import { type Board, contains, isSameBoard, nearestOn, type Size } from './board';
import { isSame, type Square } from './square';
import { isTrap, listTraps, type Traps, trapsAt, withTraps } from './traps';

export interface Scene {
  readonly board: Board;
  readonly start: Square;
  readonly end: Square;
  readonly traps: Traps;
}

export type End = 'start' | 'end';

/** What a gesture, a key or a button does. It applies to whatever the scene is by then. */
export type Edit = (scene: Scene) => Scene;

/** Traps are compared by identity, which they keep until they are edited. */
export function isSameScene(a: Scene, b: Scene): boolean {
  return (
    isSameBoard(a.board, b.board) &&
    isSame(a.start, b.start) &&
    isSame(a.end, b.end) &&
    a.traps === b.traps
  );
}

/** An end does not go onto a trap or off the board. */
export function moveEnd(scene: Scene, which: End, to: Square): Scene {
  const square = nearestOn(scene.board, to);
  return isTrap(scene.traps, square) || isSame(scene[which], square)
    ? scene
    : { ...scene, [which]: square };
}

/** A square that is named is meant, as a piece of a position is, so a trap on it goes. */
export function placeEnd(scene: Scene, which: End, square: Square): Scene {
  return { ...paint(scene, [square], false), [which]: square };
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
  const end =
    endsInCorner(scene) && board !== 'infinite' ? farCorner(board) : nearestOn(board, scene.end);
  const kept = trapsAt(listTraps(scene.traps).filter((trap) => contains(board, trap)));
  return { board, start, end, traps: withTraps(kept, [start, end], false) };
}

export function endsInCorner({ board, end }: Scene): boolean {
  return board !== 'infinite' && isSame(end, farCorner(board));
}

export function farCorner({ rows, cols }: Size): Square {
  return { row: rows - 1, col: cols - 1 };
}
