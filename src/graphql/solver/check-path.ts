import { ArgsType, Field, Int } from 'type-graphql';
import { checkPathDefinition } from '../../service/kinds/check-path.js';
import type { Verdict } from '../../solver/board/index.js';
import { PathQuestionArgs, SquareInput } from './inputs.js';
import { SolverField } from './resolver.js';
import { AnswerField, ComputationResult, type MaybePromise } from './result.js';
import { Square } from './square.js';

@ArgsType()
class CheckPathArgs extends PathQuestionArgs {
  @Field(() => [SquareInput], {
    nullable: true,
    description:
      'The squares stood on so far, up to 10,000, beginning with the start. With no other start, ' +
      'the first is the start. A move such as "Nb1-a3" must leave the square that the piece is on, ' +
      'and as the first entry it gives the start too. When omitted or empty, no move has been made.',
  })
  path?: SquareInput[] | null;
}

@SolverField(
  checkPathDefinition,
  CheckPathArgs,
  'Judges the moves made so far, and gives the best next ones. A wrong path is an answer, not an error.',
)
export class CheckPathResult extends ComputationResult<Verdict> {
  @AnswerField(() => Boolean, {
    description: "Whether each move is the piece's, and lands on a free square.",
  })
  readonly legal!: boolean;

  @AnswerField(() => Boolean, {
    description: 'Whether the path is legal, and reaches the end in the fewest moves.',
  })
  readonly optimal!: boolean;

  @AnswerField(() => Int, { description: 'From the start to the end, or -1 if there is no path.' })
  readonly fewestMoves!: number;

  @AnswerField(() => Int, {
    nullable: true,
    description:
      'Counted from 1; null if all are legal. firstWastedMove, movesLeft and bestNext judge only ' +
      'the moves before it.',
  })
  readonly firstIllegalMove!: number | null;

  @AnswerField(() => Int, {
    nullable: true,
    description:
      'The first move, counted from 1, that did not bring the end one move nearer. Null if there ' +
      'is none, or the end was never in reach.',
  })
  readonly firstWastedMove!: number | null;

  @AnswerField(() => Int, {
    description: 'From the last square to the end, or -1 if that is out of reach.',
  })
  readonly movesLeft!: number;

  @Field(() => [Square], {
    description:
      'Each square to move to that brings the end one move nearer, by row and then column.',
  })
  bestNext(): MaybePromise<Square[]> {
    return this.read(({ bestNext }) => bestNext.map((square) => new Square(square)));
  }
}
