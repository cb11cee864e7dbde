import { type Board, contains, isSameBoard, clampToBoard, type Size } from './board';
import { type Position, remainingPieces } from './position';
import { isSameSquare, type Square } from './square';
import { isTrap, listTraps, type Traps, trapsAt, withTraps } from './traps';

/** A scene is a board and what is set up on it: the start, the end (a flag) and the traps. */
export interface Scene {
  readonly board: Board;
  readonly start: Square;
  readonly end: Square;
  readonly traps: Traps;
  readonly position?: Position;
}

export type Endpoint = 'start' | 'end';

/** A gesture, key or button makes an edit, which is applied to the latest scene. */
export type Edit = (scene: Scene) => Scene;

/** Traps are compared by identity, since an unedited set of traps stays the same object. */
export function isSameScene(a: Scene, b: Scene): boolean {
  return (
    isSameBoard(a.board, b.board) &&
    isSameSquare(a.start, b.start) &&
    isSameSquare(a.end, b.end) &&
    a.traps === b.traps &&
    JSON.stringify(a.position) === JSON.stringify(b.position)
  );
}

/** Puts an endpoint on a square, even one that is off the board, and erases any trap there. */
export function placeEndpoint(scene: Scene, which: Endpoint, square: Square): Scene {
  return isSameSquare(scene[which], square)
    ? scene
    : { ...eraseTrapsUnder(scene, [square]), [which]: square };
}

/** Erases the traps on these squares, except those that are chess pieces. */
export function eraseTrapsUnder(scene: Scene, squares: readonly Square[]): Scene {
  const pieces = remainingPieces(scene);
  const free = squares.filter((at) => !pieces.some(({ square }) => isSameSquare(square, at)));
  return paintTraps(scene, free, false, []);
}

export function moveEndpoint(scene: Scene, which: Endpoint, to: Square): Scene {
  return placeEndpoint(scene, which, clampToBoard(scene.board, to));
}

export function paintTraps(
  scene: Scene,
  squares: readonly Square[],
  present: boolean,
  ends: readonly Endpoint[],
): Scene {
  const isEndpoint = (square: Square): boolean =>
    ends.some((end) => isSameSquare(square, scene[end]));
  const changed = squares.filter(
    (square) =>
      contains(scene.board, square) &&
      isTrap(scene.traps, square) !== present &&
      !(present && isEndpoint(square)),
  );
  return changed.length === 0
    ? scene
    : { ...scene, traps: withTraps(scene.traps, changed, present) };
}

/** Keeps the traps that fit the new board. An end in the far corner follows that corner. */
export function resize(scene: Scene, board: Board): Scene {
  if (isSameBoard(board, scene.board)) return scene;
  const start = clampToBoard(board, scene.start);
  const end =
    endsInCorner(scene) && board !== 'infinite' ? farCorner(board) : clampToBoard(board, scene.end);
  const kept = trapsAt(listTraps(scene.traps).filter((trap) => contains(board, trap)));
  const resized = { board, start: scene.start, end: scene.end, traps: kept };
  // Resizing turns chess pieces into ordinary traps, so any under an endpoint are erased.
  const freed = scene.position ? eraseTrapsUnder(resized, [start, end]) : resized;
  return placeEndpoint(placeEndpoint(freed, 'start', start), 'end', end);
}

export function endsInCorner({ board, end }: Scene): boolean {
  return board !== 'infinite' && isSameSquare(end, farCorner(board));
}

export function farCorner({ rows, cols }: Size): Square {
  return { row: rows - 1, col: cols - 1 };
}
