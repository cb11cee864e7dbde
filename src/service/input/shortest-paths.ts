// pathCount and allShortestPaths share this search for all shortest paths, and its limits.
import { overLimit } from '../../errors.js';
import { formatInteger } from '../../notation/text.js';
import {
  estimateDigits,
  type PathGraph,
  pathGraph,
  estimateMatrixSpeedup,
  wholeBoard,
  windowAround,
} from '../../solver/board/counting/index.js';
import {
  type FiniteBoard,
  openDistance,
  shortestPath,
  squareCount,
} from '../../solver/board/index.js';
import { checkPieceOnHugeBoard, longestReach } from './piece.js';
import type { PathQuestion } from './terrain.js';

const MAX_WHOLE_SQUARES = 2048 ** 2;
/**
 * On a larger board only a window around the ends is searched. This limits its side, which is the
 * number of moves times the longest reach.
 */
const MAX_WINDOW_SIDE = 2000;
/** This limits the edges in the graph of shortest paths. The knight never has too many. */
const MAX_PIECE_EDGES = 8_400_000;
/** An exact count has this limit in `checkGraphSize`. Only a maze or a thin board comes near it. */
const MAX_COUNTED_GRAPH_SIZE = 4e10;

/** Refuses, before any search, a question on a large board that is sure to be over a limit. */
export function checkPathSearch(question: PathQuestion): void {
  const { board, piece, start, end } = question;
  if (squareCount(board) <= MAX_WHOLE_SQUARES) return;
  checkPieceOnHugeBoard(question, 'distances');
  const moves = piece === undefined ? openDistance(board, start, end) : Infinity;
  if (moves !== Infinity) checkWindowMoves(question, moves, 'at least ');
}

/** Returns undefined if there is no path. Throws if the paths are too long or too many. */
export function searchPaths(question: PathQuestion): PathGraph | undefined {
  const { board, piece, start, end } = question;
  const checkEdges = (edges: number): void => {
    if (piece === undefined || edges <= MAX_PIECE_EDGES) return;
    throw overLimit(
      `The shortest paths use over ${formatInteger(MAX_PIECE_EDGES)} different moves ` +
        'between squares. Give nearer ends, or a piece with fewer moves.',
    );
  };
  if (squareCount(board) <= MAX_WHOLE_SQUARES) {
    return pathGraph(question, wholeBoard(board as FiniteBoard), start, end, checkEdges);
  }
  const path = shortestPath(question, start, end);
  if (path === null) return undefined;
  checkWindowMoves(question, path.moves, '');
  const window = windowAround(question, path.moves, start, end);
  return pathGraph(question, window, start, end, checkEdges);
}

/**
 * Refuses a graph whose squares times digits pass the limit, since each square has a count of up to
 * as many digits as the total. A caller that lists the paths passes its own, lower limit.
 */
export function checkGraphSize(graph: PathGraph, limitForList?: number): void {
  const limitForCount = MAX_COUNTED_GRAPH_SIZE * estimateMatrixSpeedup(graph);
  const limit = limitForList ?? limitForCount;
  const size = Math.max(graph.nodes, Math.ceil(graph.edges.length / 4));
  // A move adds at most two digits to a count, so most graphs pass without an estimate.
  if (size * 2 * graph.moves <= limit) return;
  const digits = estimateDigits(graph);
  if (size * digits <= limit) return;
  const advice =
    size * digits <= limitForCount
      ? 'pathCount can still count them.'
      : 'pathCount with a modulus has no such limit.';
  throw overLimit(
    `The shortest paths cover ${size > graph.nodes ? 'the equivalent of ' : ''}` +
      `${formatInteger(size)} squares, and their count has about ${formatInteger(digits)} ` +
      `digits. The product of the two may be at most ${formatInteger(limit)}. ${advice}`,
  );
}

function checkWindowMoves(question: PathQuestion, moves: number, qualifier: string): void {
  const most = Math.floor(MAX_WINDOW_SIDE / longestReach(question));
  if (moves <= most) return;
  throw overLimit(
    `On a board of over ${formatInteger(MAX_WHOLE_SQUARES)} squares the paths may have at most ` +
      `${formatInteger(most)} moves, but these have ${qualifier}${formatInteger(moves)}.`,
  );
}
