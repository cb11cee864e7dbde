import { randomSquare, seededRandom } from '../../test/support/oracles/boards.js';

export const SMALL_QUERY = `query Path($board: BoardInput, $start: SquareInput!, $end: SquareInput!) {
  shortestPath(board: $board, start: $start, end: $end) { moves path { row col } }
}`;

const random = seededRandom(1);

/** Picks a random start and end on a board 8 to 24 wide, out of over a million such questions. */
export function smallQuestion() {
  const size = 8 + random(17);
  const board = { rows: size, cols: size };
  return { board: { size }, start: randomSquare(random, board), end: randomSquare(random, board) };
}

export type SmallQuestion = ReturnType<typeof smallQuestion>;
