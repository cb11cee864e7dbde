import type { Words } from '../api/wording';
import { squareName, wholeSize } from './model/board';
import { farCorner } from './model/scene';
import type { BoardState } from './model/state';

/** The server already calls the start, the end, the traps and the stops what the page does. */
const ARGUMENTS: Words = {
  'board.size': 'Size',
  'board.rows': 'Size',
  'board.cols': 'Size',
  'board is infinite': 'Size is infinite',
  'board may have': 'Size may have',
  'a size, or rows and cols': 'a board with edges',
  distanceMap: 'Distances',
  maxMoves: 'Moves',
  limit: 'the size of a page',
  'piece may have': 'the piece may have',
  'move of piece': 'move of the piece',
  'piece must be': 'the piece must be',
  'with the path of shortestPath': 'under Path',
  'inOrder: true': '“Visit them as listed”',
};

/** The page sends squares as rows and columns, so the server cannot call them by their names. */
export function boardWords({ scene: { board, start, end }, route }: BoardState): Words {
  const size = wholeSize(board);
  if (!size) return ARGUMENTS;
  const last = farCorner(size);
  const names = [start, end, ...route.stops].map(
    (square) => [`row ${square.row}, col ${square.col}`, squareName(board, square)] as const,
  );
  return {
    ...ARGUMENTS,
    ...Object.fromEntries(names),
    [`Rows run from 0 to ${last.row} and columns from 0 to ${last.col}`]: `Its squares run from a1 to ${squareName(board, last)}`,
  };
}
