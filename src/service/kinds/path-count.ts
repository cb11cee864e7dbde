import { badInput, checkRange, overLimit } from '../../errors.js';
import { plural, grouped } from '../../notation/text.js';
import {
  radixForCounts,
  countPathsOnOpenBoard,
  countShortestPaths,
  countWalksByLayers,
  countWalksByRecurrence,
  type WalkQuestion,
  windowForWalks,
} from '../../solver/board/counting/index.js';
import {
  isFiniteBoard,
  methodFor,
  movesOf,
  openDistance,
  type Square,
  squareCount,
  type Terrain,
  trapCount,
} from '../../solver/board/index.js';
import { reduce } from '../../solver/modular.js';
import { checkModulus, describeCount, describeModulus, modulusOf } from '../input/modulus.js';
import { boardSteps, checkBoardQuestion, describeTerrain } from '../input/search.js';
import { checkGraphSize, checkPathSearch, searchPaths } from '../input/shortest-paths.js';
import { describeSquare } from '../input/square.js';
import {
  parsePathQuestion,
  parseTerrain,
  type PathQuestion,
  type TerrainArgs,
} from '../input/terrain.js';
import type { Definition } from './definition.js';

type Args = TerrainArgs & { readonly modulus?: string | null };
type Modulus = { readonly modulus?: string };
type Fewest = PathQuestion & Modulus & { readonly moves?: undefined };
type Exactly = WalkQuestion & Modulus;
export type PathCountAnswer = { readonly count: string; readonly moves: number };

const MAX_FORMULA_MOVES = 1_000_000;

const MAX_SQUARES_IN_REACH = 2048 ** 2;
/** Work is the squares in reach, times the moves, times the mean number of digits in a count. */
const MAX_LAYER_WORK = 2.5e8;
const CHEAP_LAYER_WORK = 2e4;
/** A count gains at most 3 bits a move, so on average it has one digit for this many moves. */
const MOVES_PER_DIGIT = 32;
const MAX_RECURRENCE_SQUARES = 64;

export const pathCountDefinition: Definition<Args, Fewest | Exactly, PathCountAnswer> = {
  kind: 'PATH_COUNT',
  solverVersion: '4',

  canonicalize(args) {
    const { moves } = args;
    const modulus = args.modulus ?? undefined;
    if (moves == null) return { ...parsePathQuestion(args), modulus };
    return { ...parseTerrain(args, ['start', 'end']), moves, modulus };
  },

  check(input) {
    checkBoardQuestion(input);
    checkModulus(input.modulus);
    if (input.moves === undefined) checkFewest(input);
    else checkExactly(input);
  },

  isCheap(input) {
    if (input.moves !== undefined) {
      // Finding the traps that are in reach takes as long as there are traps.
      const hasFewTraps = input.trapMap === undefined && (input.traps?.length ?? 0) <= 1000;
      return (
        hasFewTraps &&
        squareCount(windowForWalks(input)) <= 1024 &&
        layerWork(input) <= CHEAP_LAYER_WORK
      );
    }
    if (hasFormula(input)) return openDistance(input.board, input.start, input.end) <= 500;
    return boardSteps(input) <= 8 * 1024;
  },

  solve: (input) => (input.moves === undefined ? countFewest(input) : countExactly(input)),

  summarizeInput(input) {
    const { board, start, end, moves, modulus } = input;
    const name = (square: Square | undefined): string =>
      square ? describeSquare(square, board) : 'anywhere';
    const length = moves === undefined ? 'the fewest moves' : plural(moves, 'move');
    return `${name(start)} to ${name(end)} in ${length} on ${describeTerrain(input)}${describeModulus(modulus)}`;
  },

  summarizeAnswer: ({ count, moves }, { modulus }) =>
    moves < 0
      ? 'unreachable'
      : `${describeCount(count, 'path', modulus)} ${modulus ? 'for' : 'of'} ${plural(moves, 'move')}`,
};

function hasFormula(terrain: Terrain): boolean {
  return !isFiniteBoard(terrain.board) && methodFor(terrain) === 'formula';
}

function checkFewest(input: Fewest): void {
  if (!hasFormula(input)) {
    checkPathSearch(input);
    return;
  }
  const moves = openDistance(input.board, input.start, input.end);
  if (moves <= MAX_FORMULA_MOVES) return;
  throw overLimit(
    `The paths may have at most ${grouped(MAX_FORMULA_MOVES)} moves, but these have ${grouped(moves)}.`,
  );
}

function countFewest(input: Fewest): PathCountAnswer {
  const modulus = modulusOf(input);
  if (hasFormula(input)) {
    const { count, moves } = countPathsOnOpenBoard(input.start, input.end);
    return { count: String(reduce(count, modulus)), moves };
  }
  const graph = searchPaths(input);
  if (graph === undefined) return { count: '0', moves: -1 };
  if (modulus === undefined) checkGraphSize(graph);
  return { count: String(countShortestPaths(graph, modulus)), moves: graph.moves };
}

function checkExactly(input: Exactly): void {
  checkRange('moves', input.moves, 0);
  if (input.start === undefined && !isFiniteBoard(input.board)) {
    throw badInput('start is missing. It may be left out only on a finite board.');
  }
  if (hasRecurrence(input) || fitsLayers(input)) return;
  if (!fitsLayers({ ...input, moves: 0 })) {
    throw overLimit(
      `With neither start nor end, board may have at most ${grouped(MAX_SQUARES_IN_REACH)} squares.`,
    );
  }
  const most = mostMoves(input);
  const withModulus = { ...input, modulus: '2' };
  const advice =
    hasRecurrence(withModulus) || fitsLayers(withModulus)
      ? ` A modulus of up to ${Math.floor(Math.log10(radixForCounts(input)))} digits allows more.`
      : squareCount(windowForWalks({ ...input, moves: most + 1 })) > MAX_SQUARES_IN_REACH
        ? ` More would span over ${grouped(MAX_SQUARES_IN_REACH)} squares.`
        : '';
  throw overLimit(
    `moves may be at most ${grouped(most)} with these ends on this board, but is ${input.moves}.${advice}`,
  );
}

function countExactly(input: Exactly): PathCountAnswer {
  // The recurrence is costly to set up, which a short walk does not repay.
  const isLong = hasRecurrence(input) && layerWork(input) > MAX_LAYER_WORK / 30;
  const count = (isLong ? countWalksByRecurrence : countWalksByLayers)(input, modulusOf(input));
  return { count: String(count), moves: input.moves };
}

function hasRecurrence(input: Exactly): boolean {
  return (
    input.modulus !== undefined &&
    squareCount(input.board) - trapCount(input) <= MAX_RECURRENCE_SQUARES
  );
}

function isOneDigit(input: Exactly): boolean {
  return (modulusOf(input) ?? Infinity) <= radixForCounts(input);
}

function layerWork(input: Exactly): number {
  // A piece with more moves takes longer over a square, and its counts grow faster.
  const choices = Math.max(movesOf(input).length, 8);
  const digits = isOneDigit(input)
    ? 1
    : 1 + (input.moves / MOVES_PER_DIGIT) * (Math.log2(choices) / 3);
  const squares = squareCount(windowForWalks(input));
  if (squares === 0) return 0;
  // A move has a cost of its own, however few squares there are.
  return (
    Math.max(squares, 64) *
    input.moves *
    digits *
    (input.piece === undefined ? 1 : Math.max(2, choices / 2 - 2))
  );
}

function fitsLayers(input: Exactly): boolean {
  return (
    squareCount(windowForWalks(input)) <= MAX_SQUARES_IN_REACH && layerWork(input) <= MAX_LAYER_WORK
  );
}

/** Finds the most moves that fit, by binary search, since the work grows with the moves. */
function mostMoves(input: Exactly): number {
  let [fits, tooMany] = [0, input.moves];
  while (tooMany - fits > 1) {
    const moves = Math.floor((fits + tooMany) / 2);
    if (fitsLayers({ ...input, moves })) fits = moves;
    else tooMany = moves;
  }
  return fits;
}
