import type { Board } from '../board.js';
import { buildPath } from '../path/build-path.js';
import type { Path } from '../path/path.js';
import type { Square } from '../square.js';
import { openDistance } from './distance.js';

export function openShortestPath(board: Board, start: Square, end: Square): Path | null {
  return buildPath({ board }, start, (square) => openDistance(board, square, end));
}
