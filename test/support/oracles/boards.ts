import type { FiniteBoard, FiniteTerrain, Square } from '../../../src/solver/board/index.js';

/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** A puzzle is one question, with its traps in both canonical forms. The start is never a trap. */
export type Puzzle = {
  asList: FiniteTerrain;
  asMap: FiniteTerrain;
  start: Square;
  end: Square;
};

/** Returns a linear congruential generator, which takes its numbers from the high bits. */
export function seededRandom(seed: number): Random {
  let state = Math.imul(seed, 0x9e3779b9);
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

export function allSquares({ rows, cols }: FiniteBoard): Square[] {
  return Array.from({ length: rows * cols }, (_, i) => ({
    row: Math.floor(i / cols),
    col: i % cols,
  }));
}

export function randomSquare(random: Random, { rows, cols }: FiniteBoard): Square {
  return { row: random(rows), col: random(cols) };
}

export function makePuzzle(
  board: FiniteBoard,
  start: Square,
  end: Square,
  wantsTrap: (square: Square) => boolean,
): Puzzle {
  const traps = allSquares(board).filter(
    (square) => (square.row !== start.row || square.col !== start.col) && wantsTrap(square),
  );
  if (traps.length === 0) return { asList: { board }, asMap: { board }, start, end };

  const cells = Array.from({ length: board.rows }, () => new Array<string>(board.cols).fill('.'));
  for (const { row, col } of traps) cells[row]![col] = '#';
  const trapMap = cells.map((line) => line.join(''));
  return { asList: { board, traps }, asMap: { board, trapMap }, start, end };
}

/** Makes a puzzle with random ends and about `trapPercent`% traps. The end may be a trap. */
export function scatteredPuzzle(random: Random, board: FiniteBoard, trapPercent: number): Puzzle {
  const [start, end] = [randomSquare(random, board), randomSquare(random, board)];
  return makePuzzle(board, start, end, () => random(100) < trapPercent);
}

/**
 * Makes a maze between far corners. Its walls are too thick to jump, and are open at the right and
 * the left in turn.
 */
export function mazePuzzle(board: FiniteBoard): Puzzle {
  const end = { row: board.rows - 1, col: board.cols - 1 };
  return makePuzzle(board, { row: 0, col: 0 }, end, ({ row, col }) => {
    const isWallRow = row % 6 >= 4 && row < board.rows - 3;
    const isGap = Math.floor(row / 6) % 2 === 0 ? col >= board.cols - 4 : col < 4;
    return isWallRow && !isGap;
  });
}
