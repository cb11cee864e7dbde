import { badInput, overLimit } from '../../errors.js';
import { counted, grouped } from '../../notation/text.js';
import { checkPath, isSameSquare, type Square, type Verdict } from '../../solver/board/index.js';
import { checkPieceFits } from '../input/piece.js';
import {
  checkBoardQuestion,
  checkMovesFit,
  describeTerrain,
  isCheapToSearch,
} from '../input/search.js';
import { asGiven, describeSquare, type SquareArg } from '../input/square.js';
import { parsePathQuestion, type PathQuestion, type TerrainArgs } from '../input/terrain.js';
import type { Definition } from './definition.js';

type Args = TerrainArgs & { readonly path?: readonly SquareArg[] | null };
type Input = PathQuestion & { readonly path: readonly Square[] };

const MAX_SQUARES = 10_000;

export const checkPathDefinition: Definition<Args, Input, Verdict> = {
  kind: 'CHECK_PATH',
  solverVersion: '3',

  canonicalize(args) {
    const question = parsePathQuestion(args);
    return { ...question, path: question.path?.length ? question.path : [question.start] };
  },

  check(input) {
    const { start, path } = input;
    checkBoardQuestion(input);
    checkPieceFits(input, 'distances');
    if (path[0] !== undefined && !isSameSquare(path[0], start)) {
      throw badInput(
        `path begins at ${asGiven(path[0])}, but the start is ${asGiven(start)}. ` +
          'List the start first.',
      );
    }
    if (path.length > MAX_SQUARES) {
      throw overLimit(
        `path may list at most ${grouped(MAX_SQUARES)} squares, but lists ${grouped(path.length)}.`,
      );
    }
  },

  isCheap: (input) => isCheapToSearch(input) && input.path.length <= 1000,

  solve(input) {
    const verdict = checkPath(input, input.path, input.end);
    checkMovesFit(Math.max(verdict.fewestMoves, verdict.movesLeft));
    return verdict;
  },

  summarizeInput: (input) =>
    `${counted(input.path.length - 1, 'move')} from ${describeSquare(input.start, input.board)} ` +
    `towards ${describeSquare(input.end, input.board)} on ${describeTerrain(input)}`,

  summarizeAnswer({ optimal, firstIllegalMove, firstWastedMove, movesLeft }) {
    if (firstIllegalMove !== null) return `move ${firstIllegalMove} is illegal`;
    if (optimal) return 'optimal';
    const left = movesLeft < 0 ? 'end out of reach' : `${counted(movesLeft, 'move')} left`;
    return `legal, ${firstWastedMove === null ? '' : `move ${firstWastedMove} wasted, `}${left}`;
  },
};
