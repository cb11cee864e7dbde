import { badInput, overLimit } from '../../errors.js';
import { plural, formatInteger } from '../../notation/text.js';
import {
  distanceMap,
  type FiniteBoard,
  isFiniteBoard,
  squareCount,
} from '../../solver/board/index.js';
import { checkBoard, describeBoard } from '../input/board.js';
import {
  boardSteps,
  CHEAP_SEARCH_STEPS,
  checkBoardQuestion,
  describeTerrain,
} from '../input/search.js';
import { describeSquare } from '../input/square.js';
import { type BoardQuestion, parseBoardQuestion, type TerrainArgs } from '../input/terrain.js';
import type { Definition } from './definition.js';

/** `layers[n]` counts the squares that are exactly n moves from the start. */
export type DistanceMapAnswer = { readonly distances: number[][]; readonly layers: number[] };

const MAX_SQUARES = 1024 ** 2;

export const distanceMapDefinition: Definition<TerrainArgs, BoardQuestion, DistanceMapAnswer> = {
  kind: 'DISTANCE_MAP',
  solverVersion: '5',

  canonicalize: parseBoardQuestion,

  check(input) {
    const { board } = input;
    if (!isFiniteBoard(board)) {
      throw badInput('board is infinite, but distanceMap needs a size, or rows and cols.');
    }
    checkBoard(board);
    if (squareCount(board) > MAX_SQUARES) {
      throw overLimit(
        `board may have at most ${formatInteger(MAX_SQUARES)} squares for distanceMap, ` +
          `but is ${describeBoard(board)}.`,
      );
    }
    checkBoardQuestion(input);
  },

  // Each row is an array of its own, so a tall board costs more than a wide one.
  isCheap: (input) =>
    boardSteps(input) <= CHEAP_SEARCH_STEPS && (input.board as FiniteBoard).rows <= 64,

  solve: (input) => distanceMap({ ...input, board: input.board as FiniteBoard }, input.start),

  summarizeInput: (input) =>
    `from ${describeSquare(input.start, input.board)} on ${describeTerrain(input)}`,

  summarizeAnswer({ layers }) {
    const reached = layers.reduce((sum, squares) => sum + squares, 0);
    return `${plural(reached, 'square')} within ${plural(layers.length - 1, 'move')}`;
  },
};
