import {
  distanceMap,
  type FiniteBoard,
  isFiniteBoard,
  squareCount,
} from '../../solver/board/index.js';
import type { Definition } from '../definition.js';
import { checkBoard, describeBoard } from '../input/board.js';
import { describeSquare } from '../input/square.js';
import {
  type BoardQuestion,
  type BoardQuestionArgs,
  checkBoardQuestion,
  describeTerrain,
  isSmall,
  parseBoardQuestion,
} from '../input/terrain.js';
import { LIMITS } from '../limits.js';
import { badInput, grouped, overLimit } from '../refusal.js';
import { counted } from '../summary.js';

export type DistanceMapAnswer = { readonly distances: number[][]; readonly layers: number[] };

export const distanceMapDefinition: Definition<
  BoardQuestionArgs,
  BoardQuestion,
  DistanceMapAnswer
> = {
  kind: 'DISTANCE_MAP',

  canonicalize: parseBoardQuestion,

  check(input) {
    const { board } = input;
    if (!isFiniteBoard(board)) {
      throw badInput('board is infinite, but distanceMap needs a size, or rows and cols.');
    }
    checkBoard(board);
    if (squareCount(board) > LIMITS.distanceMapSquares) {
      throw overLimit(
        `board may have at most ${grouped(LIMITS.distanceMapSquares)} squares for distanceMap, ` +
          `but is ${describeBoard(board)}.`,
      );
    }
    checkBoardQuestion(input);
  },

  isCheap: isSmall,

  solve: (input) => distanceMap({ ...input, board: input.board as FiniteBoard }, input.start),

  summarizeInput: (input) =>
    `from ${describeSquare(input.start, input.board)} on ${describeTerrain(input)}`,

  summarizeAnswer({ layers }) {
    const reached = layers.reduce((sum, squares) => sum + squares, 0);
    return `${counted(reached, 'square')} within ${counted(layers.length - 1, 'move')}`;
  },
};
