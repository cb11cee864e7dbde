import { checkRange } from '../../errors.js';
import { plural } from '../../notation/text.js';
import { reachableCount } from '../../solver/board/index.js';
import { checkPieceOnHugeBoard } from '../input/piece.js';
import { checkBoardQuestion, describeTerrain, isCheapToSearch } from '../input/search.js';
import { describeSquare } from '../input/square.js';
import { type BoardQuestion, parseBoardQuestion, type TerrainArgs } from '../input/terrain.js';
import type { Definition } from './definition.js';

type Args = TerrainArgs & { readonly maxMoves: number };
type Input = BoardQuestion & { readonly maxMoves: number };
export type ReachableCountAnswer = { readonly count: string };

export const reachableCountDefinition: Definition<Args, Input, ReachableCountAnswer> = {
  kind: 'REACHABLE_COUNT',
  solverVersion: '5',

  canonicalize: (args) => ({ ...parseBoardQuestion(args), maxMoves: args.maxMoves }),

  check(input) {
    checkBoardQuestion(input);
    checkRange('maxMoves', input.maxMoves, 0);
    checkPieceOnHugeBoard(input, 'reach');
  },

  isCheap: isCheapToSearch,

  solve: (input) => ({ count: String(reachableCount(input, input.start, input.maxMoves)) }),

  summarizeInput: (input) =>
    `${describeSquare(input.start, input.board)} within ${plural(input.maxMoves, 'move')} ` +
    `on ${describeTerrain(input)}`,

  summarizeAnswer: ({ count }) => plural(count, 'square'),
};
