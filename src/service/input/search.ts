// The computations that search a board share these checks, cost estimates and summaries.
import { badInput, checkListed, overLimit } from '../../errors.js';
import { plural, formatInteger } from '../../notation/text.js';
import {
  isTrap,
  methodFor,
  maxFullSearchSquares,
  movesOf,
  squareCount,
  type Terrain,
  trapCount,
} from '../../solver/board/index.js';
import { checkBoard, describeBoard } from './board.js';
import { checkPiece, describePiece } from './piece.js';
import {
  checkSquare,
  checkSquares,
  describeAsGiven,
  describeSquare,
  MAX_GRAPHQL_INT,
} from './square.js';
import type { Endpoints, PathQuestion } from './terrain.js';

/** A huge board is one too large to hold in memory. The cost to search it grows with its traps. */
const MAX_TRAPS_ON_HUGE_BOARD = 10_000;

export function checkBoardQuestion(question: Terrain & Endpoints): void {
  const { board, piece, start, end, traps = [] } = question;
  checkBoard(board);
  if (piece !== undefined) checkPiece(piece);
  if (start !== undefined) checkSquare('start', start, board);
  checkSquares('traps', traps, board);
  if (start !== undefined && isTrap(question, start)) {
    throw badInput(
      `start ${describeAsGiven(start)} is a trap. ` +
        `The ${piece ? 'piece' : 'knight'} must start on a free square.`,
    );
  }
  checkTrapsOnHugeBoard(question);
  if (end !== undefined) checkSquare('end', end, board);
}

export function checkTrapsOnHugeBoard(terrain: Terrain): void {
  const count = terrain.traps?.length ?? 0;
  if (count <= MAX_TRAPS_ON_HUGE_BOARD || methodFor(terrain) !== 'quadtree') return;
  const items = `squares on a board of over ${formatInteger(maxFullSearchSquares(terrain))} squares`;
  checkListed('traps', count, MAX_TRAPS_ON_HUGE_BOARD, items);
}

export function checkMovesFitInt(moves: number): void {
  if (moves <= MAX_GRAPHQL_INT) return;
  throw overLimit(
    `The answer is ${formatInteger(moves)} moves, and may be at most ` +
      `${formatInteger(MAX_GRAPHQL_INT)}. Give squares that are nearer to each other.`,
  );
}

/** A search may run on the main thread if it costs no more than a knight's on 64 by 64 squares. */
export const CHEAP_SEARCH_STEPS = 8 * 64 ** 2;

/** A step is one move tried from one square. A piece with under eight moves is no quicker. */
export function boardSteps(terrain: Terrain): number {
  return squareCount(terrain.board) * Math.max(movesOf(terrain).length, 8);
}

/** This is `boardSteps`, or 0 for a knight with no traps, whose distances have a formula. */
export function searchSteps(terrain: Terrain): number {
  return methodFor(terrain) === 'formula' ? 0 : boardSteps(terrain);
}

export function isCheapToSearch(terrain: Terrain): boolean {
  return searchSteps(terrain) <= CHEAP_SEARCH_STEPS;
}

export function describeTerrain(terrain: Terrain): string {
  const { board, piece } = terrain;
  const traps = trapCount(terrain);
  return (
    describeBoard(board) +
    (traps === 0 ? '' : `, ${plural(traps, 'trap')}`) +
    (piece === undefined ? '' : `, as a ${describePiece(piece)}`)
  );
}

export function describePathQuestion(question: PathQuestion): string {
  const { board, start, end } = question;
  const ends = `${describeSquare(start, board)} to ${describeSquare(end, board)}`;
  return `${ends} on ${describeTerrain(question)}`;
}
