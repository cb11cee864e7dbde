import { type Board, hasDistanceMap, type Size } from './board';
import { farCorner, type Scene } from './scene';
import { block, type Square } from './square';
import { trapsAt } from './traps';

const ORIGIN = { row: 0, col: 0 };
const SCATTERED_SHARE = 0.25;

export const CHESSBOARD = cornerToCorner({ rows: 8, cols: 8 }, []);

export const FIRST_SCENE = cornerToCorner({ rows: 8, cols: 8 }, [
  ...block(4, 2, 1, 3),
  ...block(2, 5, 2, 1),
  ...block(6, 5, 1, 1),
]);

/** In these examples a wall is at least two squares thick, or a knight would jump it. */
export const PRESETS: Record<string, () => Scene> = {
  Chessboard: () => CHESSBOARD,
  Walls: () =>
    cornerToCorner({ rows: 18, cols: 24 }, [
      ...block(0, 5, 13, 2),
      ...block(5, 11, 13, 2),
      ...block(0, 17, 12, 2),
    ]),
  '500 × 500': () => {
    const walls = [...block(0, 120, 380, 8), ...block(120, 250, 380, 8), ...block(0, 380, 380, 8)];
    return cornerToCorner({ rows: 500, cols: 500 }, walls);
  },
  'A billion a side': () => cornerToCorner({ rows: 1e9, cols: 1e9 }, []),
  Infinite: () => ({
    board: 'infinite',
    start: ORIGIN,
    end: { row: 4000, col: 9000 },
    traps: trapsAt([...block(-5, 4, 12, 2), ...block(5, -4, 2, 8)]),
  }),
};

export function defaultEnd(board: Board): Square {
  return board === 'infinite' ? CHESSBOARD.end : farCorner(board);
}

export function scatter(scene: Scene): Scene {
  const { board } = scene;
  if (board === 'infinite' || !hasDistanceMap(board)) return scene;
  // The endpoints' surroundings stay free, since random traps would often seal off a corner.
  const isFar = (a: Square, b: Square): boolean =>
    Math.abs(a.row - b.row) + Math.abs(a.col - b.col) > 3;
  const squares = block(0, 0, board.rows, board.cols).filter(
    (square) =>
      Math.random() < SCATTERED_SHARE && isFar(square, scene.start) && isFar(square, scene.end),
  );
  return { ...scene, traps: trapsAt(squares), position: undefined };
}

function cornerToCorner(board: Size, traps: Square[]): Scene {
  return { board, start: ORIGIN, end: farCorner(board), traps: trapsAt(traps) };
}
