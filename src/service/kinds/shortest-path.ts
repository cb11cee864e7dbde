import { counted } from '../../notation/text.js';
import {
  isLegalPath,
  isSameSquare,
  type Path,
  shortestPath,
  type Square,
} from '../../solver/board/index.js';
import { checkSquare, describeSquare, parseSquare, type SquareArg } from '../input/square.js';
import {
  type BoardQuestion,
  type BoardQuestionArgs,
  checkBoardQuestion,
  describeTerrain,
  explainSearchError,
  isCheapToSearch,
  parseBoardQuestion,
} from '../input/terrain.js';
import type { Definition } from './definition.js';

type Args = BoardQuestionArgs & { readonly end: SquareArg };
type Input = BoardQuestion & { readonly end: Square };
export type ShortestPathAnswer = Path | { readonly moves: -1 };

export function isPath(answer: ShortestPathAnswer): answer is Path {
  return answer.moves >= 0;
}

export const shortestPathDefinition: Definition<Args, Input, ShortestPathAnswer> = {
  kind: 'SHORTEST_PATH',
  solverVersion: '1',

  canonicalize(args) {
    const question = parseBoardQuestion(args);
    return { ...question, end: parseSquare('end', args.end, question.board) };
  },

  check(input) {
    checkBoardQuestion(input);
    checkSquare('end', input.end, input.board);
  },

  isCheap: isCheapToSearch,

  solve: (input) => shortestPath(input, input.start, input.end) ?? { moves: -1 },

  explainError: explainSearchError,

  areEquivalent: (input, first, second) =>
    first.moves === second.moves && solves(input, first) && solves(input, second),

  summarizeInput: (input) =>
    `${describeSquare(input.start, input.board)} to ${describeSquare(input.end, input.board)} ` +
    `on ${describeTerrain(input)}`,

  summarizeAnswer: (answer) => (isPath(answer) ? counted(answer.moves, 'move') : 'unreachable'),
};

function solves(input: Input, answer: ShortestPathAnswer): boolean {
  return (
    isPath(answer) &&
    isSameSquare(answer.start, input.start) &&
    isLegalPath(input, answer, input.end)
  );
}
