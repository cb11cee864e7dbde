import type { Path, Square, Terrain } from '../../../src/solver/board/index.js';
import { freeSquareTest, stepsOf } from './bfs.js';

/** Lists every square of a stored path, by taking one move at a time. */
export function walkRuns({ start, runs }: Path): Square[] {
  const squares = [start];
  for (const [repeats, ...pattern] of runs) {
    for (let repeat = 0; repeat < repeats; repeat++) {
      for (let i = 0; i < pattern.length; i += 2) {
        const { row, col } = squares.at(-1)!;
        squares.push({ row: row + pattern[i]!, col: col + pattern[i + 1]! });
      }
    }
  }
  return squares;
}

/** Says why the squares are not a path from `start` to `end`, or returns undefined if they are. */
export function findPathFault(
  terrain: Terrain,
  squares: readonly Square[],
  start: Square,
  end: Square,
): string | undefined {
  const show = (square?: Square): string => (square ? `(${square.row}, ${square.col})` : 'nothing');
  if (show(squares[0]) !== show(start)) return `starts on ${show(squares[0])}`;
  if (show(squares.at(-1)) !== show(end)) return `ends on ${show(squares.at(-1))}`;

  const isFree = freeSquareTest(terrain);
  const steps = stepsOf(terrain);
  for (const [index, square] of squares.entries()) {
    if (!isFree(square)) return `${show(square)} is a trap or off the board`;
    const previous = squares[index - 1];
    if (
      previous &&
      !steps.some(([r, c]) => previous.row + r === square.row && previous.col + c === square.col)
    ) {
      return `${show(previous)} to ${show(square)} is not one of its moves`;
    }
  }
  return undefined;
}
