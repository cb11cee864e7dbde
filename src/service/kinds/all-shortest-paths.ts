import { overLimit } from '../../errors.js';
import { plural, formatInteger } from '../../notation/text.js';
import {
  countShortestPaths,
  listShortestPaths,
  type PathGraph,
} from '../../solver/board/counting/index.js';
import type { Move, Square } from '../../solver/board/index.js';
import {
  checkPage,
  describePage,
  isCheapPage,
  offsetOf,
  type PageArgs,
  type PageInput,
  parsePage,
} from '../input/page.js';
import { boardSteps, checkBoardQuestion, describePathQuestion } from '../input/search.js';
import { checkGraphSize, checkPathSearch, searchPaths } from '../input/shortest-paths.js';
import { parsePathQuestion, type PathQuestion, type TerrainArgs } from '../input/terrain.js';
import type { Definition } from './definition.js';

type Args = TerrainArgs & PageArgs;
type Input = PathQuestion & PageInput;
export type AllShortestPathsAnswer = {
  readonly moves: number;
  readonly total: string;
  readonly start: Square;
  /** Each path has one digit for each move. `decodePath` turns it into squares. */
  readonly paths: readonly string[];
  /** Each digit is an index into these moves. The list is absent for the knight. */
  readonly steps?: readonly Move[];
};

const MAX_PAGE_SQUARES = 100_000;
/**
 * Listing keeps a long count for each square on a shortest path, so this limits squares times
 * digits. A 2048 by 2048 board with no traps always fits.
 */
const MAX_GRAPH_SIZE = 7e8;

export const allShortestPathsDefinition: Definition<Args, Input, AllShortestPathsAnswer> = {
  kind: 'ALL_SHORTEST_PATHS',
  solverVersion: '4',

  canonicalize: (args) => ({ ...parsePathQuestion(args), ...parsePage(args) }),

  check(input) {
    checkBoardQuestion(input);
    checkPage(input);
    checkPathSearch(input);
  },

  isCheap: (input) => boardSteps(input) <= 8 * 256 && isCheapPage(input),

  solve(input) {
    const { start, limit } = input;
    const graph = searchPaths(input);
    if (graph === undefined) return { moves: -1, total: '0', start, paths: [] };
    checkGraphSize(graph, MAX_GRAPH_SIZE);
    const offset = offsetOf(input);
    checkPageSize(graph, offset, limit);
    const { total, items } = listShortestPaths(graph, offset, limit);
    return {
      moves: graph.moves,
      total: String(total),
      start,
      paths: items,
      steps: input.piece && graph.steps,
    };
  },

  summarizeInput: (input) => describePathQuestion(input) + describePage(input),

  summarizeAnswer: ({ moves, total, paths }) =>
    moves < 0
      ? 'unreachable'
      : `${paths.length} of ${plural(total, 'path')} of ${plural(moves, 'move')}`,
};

/** Refuses a page that would hold too many squares, rather than cutting it short. */
function checkPageSize(graph: PathGraph, offset: bigint, limit: number): void {
  const fitting = Math.floor(MAX_PAGE_SQUARES / (graph.moves + 1));
  if (limit <= fitting || countShortestPaths(graph) - offset <= fitting) return;
  throw overLimit(
    `A page may hold at most ${formatInteger(MAX_PAGE_SQUARES)} squares, and each path has ` +
      `${formatInteger(graph.moves + 1)}. ` +
      (fitting === 0
        ? 'Read one of them in parts, with the path of shortestPath.'
        : `Here limit may be at most ${fitting}, but is ${limit}.`),
  );
}
