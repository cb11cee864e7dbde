// pathCount counts the shortest paths between two squares or, if `moves` is given, the walks of
// exactly that many moves. A walk may revisit squares, and may leave its start or end open.
//
// Walks are counted by layers, which is one move at a time. With a modulus and few free squares, a
// linear recurrence can skip ahead instead.
import { badInput, checkRange, overLimit } from '../../errors.js';
import { plural, formatInteger } from '../../notation/text.js';
import { lastThatHolds } from '../../solver/binary-search.js';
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
import { modulo } from '../../solver/modular.js';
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
type FewestMovesInput = PathQuestion & Modulus & { readonly moves?: undefined };
type ExactMovesInput = WalkQuestion & Modulus;
type Input = FewestMovesInput | ExactMovesInput;
export type PathCountAnswer = { readonly count: string; readonly moves: number };

const MAX_FORMULA_MOVES = 1_000_000;

const MAX_SQUARES_IN_REACH = 2048 ** 2;
/**
 * The work of counting by layers is the squares in reach, times the moves, times the mean number of
 * digits in a count. These digits are in the base `radixForCounts`, and hold nearly 50 bits.
 */
const MAX_LAYER_WORK = 2.5e8;
const CHEAP_LAYER_WORK = 2e4;
/**
 * A knight's count gains at most 3 bits a move. Averaged over the walk, that is one digit for this
 * many moves.
 */
const MOVES_PER_DIGIT = 32;
const MAX_RECURRENCE_SQUARES = 64;

export const pathCountDefinition: Definition<Args, Input, PathCountAnswer> = {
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
    if (input.moves === undefined) checkFewestMoves(input);
    else checkExactMoves(input);
  },

  isCheap(input) {
    if (input.moves !== undefined) {
      // Many traps are never cheap, since each must be tested for being in reach.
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

  solve: (input) => (input.moves === undefined ? countFewestMoves(input) : countExactMoves(input)),

  summarizeInput(input) {
    const { board, start, end, moves, modulus } = input;
    const name = (square: Square | undefined): string =>
      square ? describeSquare(square, board) : 'anywhere';
    const length = moves === undefined ? 'the fewest moves' : plural(moves, 'move');
    const where = describeTerrain(input) + describeModulus(modulus);
    return `${name(start)} to ${name(end)} in ${length} on ${where}`;
  },

  summarizeAnswer: ({ count, moves }, { modulus }) =>
    moves < 0
      ? 'unreachable'
      : `${describeCount(count, 'path', modulus)} ${modulus ? 'for' : 'of'} ${plural(moves, 'move')}`,
};

/** A formula counts a knight's shortest paths on the infinite board with no traps. */
function hasFormula(terrain: Terrain): boolean {
  return !isFiniteBoard(terrain.board) && methodFor(terrain) === 'formula';
}

function checkFewestMoves(input: FewestMovesInput): void {
  if (!hasFormula(input)) {
    checkPathSearch(input);
    return;
  }
  const moves = openDistance(input.board, input.start, input.end);
  if (moves <= MAX_FORMULA_MOVES) return;
  throw overLimit(
    `The paths may have at most ${formatInteger(MAX_FORMULA_MOVES)} moves, ` +
      `but these have ${formatInteger(moves)}.`,
  );
}

function countFewestMoves(input: FewestMovesInput): PathCountAnswer {
  const modulus = modulusOf(input);
  if (hasFormula(input)) {
    const { count, moves } = countPathsOnOpenBoard(input.start, input.end);
    return { count: String(modulo(count, modulus)), moves };
  }
  const graph = searchPaths(input);
  if (graph === undefined) return { count: '0', moves: -1 };
  if (modulus === undefined) checkGraphSize(graph);
  return { count: String(countShortestPaths(graph, modulus)), moves: graph.moves };
}

function checkExactMoves(input: ExactMovesInput): void {
  checkRange('moves', input.moves, 0);
  if (input.start === undefined && !isFiniteBoard(input.board)) {
    throw badInput('start is missing. It may be left out only on a finite board.');
  }
  if (canUseRecurrence(input) || fitsLayers(input)) return;
  if (!fitsLayers({ ...input, moves: 0 })) {
    throw overLimit(
      `With neither start nor end, board may have at most ` +
        `${formatInteger(MAX_SQUARES_IN_REACH)} squares.`,
    );
  }
  const most = lastThatHolds((moves) => fitsLayers({ ...input, moves }), 0, input.moves - 1);
  const withModulus = { ...input, modulus: '2' };
  const advice =
    canUseRecurrence(withModulus) || fitsLayers(withModulus)
      ? ` A modulus of up to ${Math.floor(Math.log10(radixForCounts(input)))} digits allows more.`
      : squareCount(windowForWalks({ ...input, moves: most + 1 })) > MAX_SQUARES_IN_REACH
        ? ` More would span over ${formatInteger(MAX_SQUARES_IN_REACH)} squares.`
        : '';
  throw overLimit(
    `moves may be at most ${formatInteger(most)} with these ends on this board, ` +
      `but is ${input.moves}.${advice}`,
  );
}

function countExactMoves(input: ExactMovesInput): PathCountAnswer {
  // The recurrence is costly to set up, which a short walk does not repay.
  const isLong = canUseRecurrence(input) && layerWork(input) > MAX_LAYER_WORK / 30;
  const count = (isLong ? countWalksByRecurrence : countWalksByLayers)(input, modulusOf(input));
  return { count: String(count), moves: input.moves };
}

function canUseRecurrence(input: ExactMovesInput): boolean {
  return (
    input.modulus !== undefined &&
    squareCount(input.board) - trapCount(input) <= MAX_RECURRENCE_SQUARES
  );
}

function countsFitOneDigit(input: ExactMovesInput): boolean {
  return (modulusOf(input) ?? Infinity) <= radixForCounts(input);
}

function layerWork(input: ExactMovesInput): number {
  // A piece with more moves takes longer over a square, and its counts grow faster.
  const choices = Math.max(movesOf(input).length, 8);
  const digits = countsFitOneDigit(input)
    ? 1
    : 1 + (input.moves / MOVES_PER_DIGIT) * (Math.log2(choices) / 3);
  const squares = squareCount(windowForWalks(input));
  if (squares === 0) return 0;
  const workPerSquare = input.piece === undefined ? 1 : Math.max(2, choices / 2 - 2);
  // A move has a cost of its own, however few squares there are.
  return Math.max(squares, 64) * input.moves * digits * workPerSquare;
}

function fitsLayers(input: ExactMovesInput): boolean {
  return (
    squareCount(windowForWalks(input)) <= MAX_SQUARES_IN_REACH && layerWork(input) <= MAX_LAYER_WORK
  );
}
