import { randomSquare, seededRandom } from '../../test/support/oracles/boards.js';

export const SMALL_QUERY = `query Path($board: BoardInput, $start: SquareInput!, $end: SquareInput!) {
  shortestPath(board: $board, start: $start, end: $end) { moves path { row col } }
}`;

const random = seededRandom(1);

/** Random ends on a board of 8 to 24 a side: over a million different questions. */
export function smallQuestion() {
  const size = 8 + random(17);
  const board = { rows: size, cols: size };
  return { board: { size }, start: randomSquare(random, board), end: randomSquare(random, board) };
}

export type SmallQuestion = ReturnType<typeof smallQuestion>;
