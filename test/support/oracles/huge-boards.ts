import type { Board, Square } from '../../../src/solver/board/index.js';
import { type Random, seededRandom } from './boards.js';

/** A sparse puzzle is one question whose list of traps is canonical and holds neither end. */
export type SparsePuzzle = {
  terrain: { board: Board; traps: Square[] };
  start: Square;
  end: Square;
};

export const INFINITE_BOARD: Board = { infinite: true };

const ORIGIN: Square = { row: 0, col: 0 };
const keyOf = ({ row, col }: Square): string => `${row},${col}`;

/** Sorts the squares into a trap list, without repeats, the two ends or anything off the board. */
export function makeSparsePuzzle(
  board: Board,
  start: Square,
  end: Square,
  squares: readonly Square[],
): SparsePuzzle {
  const distinct = new Map(squares.map((square) => [keyOf(square), square]));
  distinct.delete(keyOf(start));
  distinct.delete(keyOf(end));
  const traps = [...distinct.values()]
    .filter(
      ({ row, col }) =>
        'infinite' in board || (row >= 0 && row < board.rows && col >= 0 && col < board.cols),
    )
    .sort((a, b) => a.row - b.row || a.col - b.col);
  return { terrain: { board, traps }, start, end };
}

export function squaresAround(centre: Square, radius: number): Square[] {
  const side = 2 * radius + 1;
  return Array.from({ length: side * side }, (_, i) => ({
    row: centre.row - radius + Math.floor(i / side),
    col: centre.col - radius + (i % side),
  }));
}

/** Makes a square wall, too thick to jump, around the squares within `radius` of the centre. */
export function wallAround(centre: Square, radius: number): Square[] {
  return squaresAround(centre, radius + 2).filter(
    ({ row, col }) => Math.max(Math.abs(row - centre.row), Math.abs(col - centre.col)) > radius,
  );
}

export function randomSquareNear(random: Random, centre: Square, radius: number): Square {
  return {
    row: centre.row - radius + random(2 * radius + 1),
    col: centre.col - radius + random(2 * radius + 1),
  };
}

/**
 * Makes a puzzle on the infinite board, with its ends `separation` columns apart and `trapCount`
 * traps (from 400 to 3,000) around them. Each end sits in a cup that opens away from the other,
 * which forces a detour at both. The other traps are strewn close by. For the same seed, only the
 * separation differs.
 */
export function trapsAroundEnds(trapCount: number, separation: number, seed = 1): SparsePuzzle {
  const random = seededRandom(seed);
  const end = { row: 0, col: separation };
  const cupRadius = 10;
  const strewnRadius = 40;

  const around = (centre: Square, towardsOther: number, count: number): Square[] => {
    const cup = wallAround(centre, cupRadius).filter(
      ({ col }) => (col - centre.col) * towardsOther >= -cupRadius,
    );
    return fillUp(cup, count, [centre], () => randomSquareNear(random, centre, strewnRadius));
  };
  const half = Math.floor(trapCount / 2);
  const traps = [...around(ORIGIN, 1, half), ...around(end, -1, trapCount - half)];
  return makeSparsePuzzle(INFINITE_BOARD, ORIGIN, end, traps);
}

/**
 * Makes a puzzle on the infinite board, with its ends `separation` columns apart and `trapCount`
 * traps strewn evenly over the square between them. Chance would never put one in the way, so four
 * of them close every first move that heads for the end.
 */
export function trapsBetweenEnds(trapCount: number, separation: number, seed = 1): SparsePuzzle {
  const random = seededRandom(seed);
  const end = { row: 0, col: separation };
  const half = Math.floor(separation / 2);
  const inTheWay = [-2, -1, 1, 2].map((row) => ({ row, col: 3 - Math.abs(row) }));
  const traps = fillUp(inTheWay, trapCount, [ORIGIN, end], () =>
    randomSquareNear(random, { row: 0, col: half }, half),
  );
  return makeSparsePuzzle(INFINITE_BOARD, ORIGIN, end, traps);
}

/** Adds squares from `draw` to `squares` until there are `count` distinct ones. */
function fillUp(squares: Square[], count: number, spared: Square[], draw: () => Square): Square[] {
  const distinct = new Map(squares.map((square) => [keyOf(square), square]));
  const sparedKeys = spared.map(keyOf);
  while (distinct.size < count) {
    const square = draw();
    if (!sparedKeys.includes(keyOf(square))) distinct.set(keyOf(square), square);
  }
  return [...distinct.values()];
}
