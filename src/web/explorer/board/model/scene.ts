import { type Board, contains, isSameBoard, nearestOn, type Size } from './board';
import { type Position, remainingPieces } from './position';
import { isSame, type Square } from './square';
import { isTrap, listTraps, type Traps, trapsAt, withTraps } from './traps';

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

/** Traps are compared by identity, which they keep until they are edited. */
export function isSameScene(a: Scene, b: Scene): boolean {
  return (
    isSameBoard(a.board, b.board) &&
    isSame(a.start, b.start) &&
    isSame(a.end, b.end) &&
    a.traps === b.traps &&
    JSON.stringify(a.position) === JSON.stringify(b.position)
  );
}

export function placeEndpoint(scene: Scene, which: Endpoint, square: Square): Scene {
  return isSame(scene[which], square)
    ? scene
    : { ...eraseTrapsUnder(scene, [square]), [which]: square };
}

/** Erases the traps on which an endpoint or a stop is dropped. The pieces of a position stay. */
export function eraseTrapsUnder(scene: Scene, squares: readonly Square[]): Scene {
  const pieces = remainingPieces(scene);
  const free = squares.filter((at) => !pieces.some(({ square }) => isSame(square, at)));
  return paint(scene, free, false, []);
}

/** Moves an endpoint to the nearest square on the board, so that a drag cannot take it off. */
export function moveEndpoint(scene: Scene, which: Endpoint, to: Square): Scene {
  return placeEndpoint(scene, which, nearestOn(scene.board, to));
}

/** Paints or erases traps, but puts none under these endpoints. */
export function paint(
  scene: Scene,
  squares: readonly Square[],
  present: boolean,
  ends: readonly Endpoint[],
): Scene {
  const isEndpoint = (square: Square): boolean => ends.some((end) => isSame(square, scene[end]));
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

/** Keeps what still fits. An end in the far corner stays in the far corner. */
export function resize(scene: Scene, board: Board): Scene {
  if (isSameBoard(board, scene.board)) return scene;
  const start = nearestOn(board, scene.start);
  const end =
    endsInCorner(scene) && board !== 'infinite' ? farCorner(board) : nearestOn(board, scene.end);
  const kept = trapsAt(listTraps(scene.traps).filter((trap) => contains(board, trap)));
  const resized = { board, start: scene.start, end: scene.end, traps: kept };
  // A position's pieces become ordinary traps, except those under the endpoints.
  const freed = scene.position ? eraseTrapsUnder(resized, [start, end]) : resized;
  return placeEndpoint(placeEndpoint(freed, 'start', start), 'end', end);
}

export function endsInCorner({ board, end }: Scene): boolean {
  return board !== 'infinite' && isSame(end, farCorner(board));
}

export function farCorner({ rows, cols }: Size): Square {
  return { row: rows - 1, col: cols - 1 };
}
