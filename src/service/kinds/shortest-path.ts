import { plural } from '../../notation/text.js';
import { isLegalPath, isSameSquare, type Path, shortestPath } from '../../solver/board/index.js';
import { checkPieceOnHugeBoard } from '../input/piece.js';
import {
  checkBoardQuestion,
  checkMovesFitInt,
  describePathQuestion,
  isCheapToSearch,
} from '../input/search.js';
import { parsePathQuestion, type PathQuestion, type TerrainArgs } from '../input/terrain.js';
import type { Definition } from './definition.js';

/** `moves` is -1 if the end cannot be reached. */
export type ShortestPathAnswer = Path | { readonly moves: -1 };

export function isPath(answer: ShortestPathAnswer): answer is Path {
  return answer.moves >= 0;
}

export const shortestPathDefinition: Definition<TerrainArgs, PathQuestion, ShortestPathAnswer> = {
  kind: 'SHORTEST_PATH',
  solverVersion: '5',

  canonicalize: parsePathQuestion,

  check(input) {
    checkBoardQuestion(input);
    checkPieceOnHugeBoard(input, 'distances');
  },

  isCheap: isCheapToSearch,

  solve(input) {
    const path = shortestPath(input, input.start, input.end);
    checkMovesFitInt(path?.moves ?? 0);
    return path ?? { moves: -1 };
  },

  areEquivalent: (input, first, second) =>
    first.moves === second.moves &&
    leadsFromStartToEnd(input, first) &&
    leadsFromStartToEnd(input, second),

  summarizeInput: describePathQuestion,

  summarizeAnswer: (answer) => (isPath(answer) ? plural(answer.moves, 'move') : 'unreachable'),
};

function leadsFromStartToEnd(input: PathQuestion, answer: ShortestPathAnswer): boolean {
  return (
    isPath(answer) &&
    isSameSquare(answer.start, input.start) &&
    isLegalPath(input, answer, input.end)
  );
}
