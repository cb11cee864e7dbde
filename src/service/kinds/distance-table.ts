// distanceTable finds the fewest moves from each square of one list to each square of another.
import { badInput, checkListed, overLimit } from '../../errors.js';
import { plural, formatInteger } from '../../notation/text.js';
import {
  distanceTable,
  isSameSquare,
  isTrap,
  methodFor,
  searchesForTable,
  type Square,
  type TableQuestion,
} from '../../solver/board/index.js';
import { checkPieceOnHugeBoard } from '../input/piece.js';
import { checkSearches, type Searches, withSearchBudget } from '../input/search-budget.js';
import {
  CHEAP_SEARCH_STEPS,
  checkBoardQuestion,
  checkMovesFitInt,
  describeTerrain,
  searchSteps,
} from '../input/search.js';
import {
  describeAsGiven,
  checkSquares,
  describeSquare,
  parseSquares,
  type SquareArg,
} from '../input/square.js';
import { parseTerrain, type TerrainArgs } from '../input/terrain.js';
import type { Definition } from './definition.js';

type Args = TerrainArgs & Readonly<Record<'from' | 'to', readonly SquareArg[]>>;
export type DistanceTableAnswer = { readonly distances: number[][] };

const MAX_SQUARES = { from: 1000, to: 100_000 };
const MAX_ENTRIES = 1_000_000;
/** On a huge board each entry is a small search, except for a knight with no traps. */
const MAX_SEARCHED_ENTRIES = 100_000;
const CHEAP_ENTRIES = 1000;

export const distanceTableDefinition: Definition<Args, TableQuestion, DistanceTableAnswer> = {
  kind: 'DISTANCE_TABLE',
  solverVersion: '1',

  canonicalize(args) {
    let [from, to]: [Square[], Square[]] = [[], []];
    const { board, piece, traps, trapMap } = parseTerrain(args, [], (resolvedBoard) => {
      from = parseSquares('from', args.from, resolvedBoard);
      to = parseSquares('to', args.to, resolvedBoard);
      // All entries share one set of traps. So every piece of `fen` is a trap, unless it stands on
      // the only square of `from` or of `to`.
      return { start: soleSquareOf(from), end: soleSquareOf(to) };
    });
    return { board, piece, traps, trapMap, from, to };
  },

  check(input) {
    checkBoardQuestion(input);
    for (const side of ['from', 'to'] as const) {
      const squares = input[side];
      if (squares.length === 0)
        throw badInput(`${side} is empty. Give a square, such as { name: "g1" }.`);
      checkListed(side, squares.length, MAX_SQUARES[side], 'squares');
      checkSquares(side, squares, input.board);
    }
    const trap = input.from.find((square) => isTrap(input, square));
    if (trap) {
      throw badInput(
        `A square in from, ${describeAsGiven(trap)}, is a trap. Each must be free. ` +
          'If a piece of fen stands there, ask about that square alone.',
      );
    }
    const most = methodFor(input) === 'quadtree' ? MAX_SEARCHED_ENTRIES : MAX_ENTRIES;
    if (countEntries(input) > most) {
      throw overLimit(
        `The table may have at most ${formatInteger(most)} entries on this board, but would have ` +
          `${formatInteger(countEntries(input))}. Ask for it in parts.`,
      );
    }
    checkPieceOnHugeBoard(input, 'distances');
    checkSearches(input, searchesOf(input));
  },

  isCheap: (input) =>
    countEntries(input) <= CHEAP_ENTRIES &&
    searchesForTable(input) * searchSteps(input) <= CHEAP_SEARCH_STEPS,

  solve(input) {
    const distances = withSearchBudget(input, searchesOf(input), (onSearch) =>
      distanceTable(input, onSearch),
    );
    for (const row of distances) row.forEach(checkMovesFitInt);
    return { distances };
  },

  summarizeInput(input) {
    const describe = (squares: readonly Square[]): string =>
      squares[0] && squares.length === 1
        ? describeSquare(squares[0], input.board)
        : plural(squares.length, 'square');
    return `${describe(input.from)} to ${describe(input.to)} on ${describeTerrain(input)}`;
  },

  summarizeAnswer({ distances }) {
    let [reached, unreachable, most] = [0, 0, -1];
    for (const row of distances) {
      for (const moves of row) {
        if (moves < 0) unreachable++;
        else reached++;
        most = Math.max(most, moves);
      }
    }
    if (most < 0) return 'unreachable';
    const found = `${plural(reached, 'distance')} of up to ${plural(most, 'move')}`;
    return unreachable === 0 ? found : `${found}, ${unreachable} unreachable`;
  },
};

function soleSquareOf([first, ...others]: Square[]): Square | undefined {
  return first && others.every((other) => isSameSquare(other, first)) ? first : undefined;
}

function countEntries({ from, to }: TableQuestion): number {
  return from.length * to.length;
}

function searchesOf(input: TableQuestion): Searches {
  const reason = 'Each different square in the shorter list, from or to, takes one search.';
  return { count: searchesForTable(input), reason };
}
