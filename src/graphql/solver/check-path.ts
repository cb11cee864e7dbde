import { ArgsType, Field, Int } from 'type-graphql';
import { checkPathDefinition } from '../../service/kinds/check-path.js';
import type { PathVerdict } from '../../solver/board/index.js';
import { InOrderField, PathQuestionArgs, SquareInput } from './inputs.js';
import { SolverField } from './resolver.js';
import { AnswerField, ComputationResult, type MaybePromise } from './result.js';
import { Square } from './square.js';

@ArgsType()
class CheckPathArgs extends PathQuestionArgs {
  @Field(() => [SquareInput], {
    nullable: true,
    description:
      'The squares visited so far, beginning with the start; up to 10,000. If no start is given ' +
      'or marked, the first square is the start. A move such as "Nb1-a3" must leave the square ' +
      'that the piece is on, and as the first entry it gives the start too. When omitted or ' +
      'empty, no move has been made.',
  })
  path?: SquareInput[] | null;

  @Field(() => [SquareInput], {
    nullable: true,
    description:
      'Squares that the path must land on before it ends: up to 18 different ones, or 1,000 with ' +
      'inOrder. With stops, end may be omitted, and the path then ends on its last stop.',
  })
  stops?: SquareInput[] | null;

  @InOrderField()
  inOrder?: boolean | null;
}

@SolverField(
  checkPathDefinition,
  CheckPathArgs,
  'Judges the moves so far, and gives the best next ones. An illegal path is not an error.',
)
export class CheckPathResult extends ComputationResult<PathVerdict> {
  @AnswerField(() => Boolean, {
    description: 'Whether the piece can make each move, and lands on a free square each time.',
  })
  readonly legal!: boolean;

  @AnswerField(() => Boolean, {
    description: 'Whether the path is legal, and visits any stops and the end in the fewest moves.',
  })
  readonly optimal!: boolean;

  @AnswerField(() => Int, {
    description:
      'The fewest moves from the start, through any stops, to the end, or -1 if there is no way.',
  })
  readonly fewestMoves!: number;

  @AnswerField(() => Int, {
    nullable: true,
    description:
      'The number of the first illegal move, counted from 1, or null if all are legal. ' +
      'firstWastedMove, movesLeft and bestNext judge only the moves before it.',
  })
  readonly firstIllegalMove!: number | null;

  @AnswerField(() => Int, {
    nullable: true,
    description:
      'The number of the first move that did not lower movesLeft by one, counted from 1. It is ' +
      'null if there is none, or if the end was never in reach.',
  })
  readonly firstWastedMove!: number | null;

  @AnswerField(() => Int, {
    description:
      'The fewest moves from the last square of path, through the remaining stops, to the end, ' +
      'or -1 if there is no way.',
  })
  readonly movesLeft!: number;

  @Field(() => [Square], {
    description: 'The next squares that lower movesLeft by one, sorted by row and then column.',
  })
  bestNext(): MaybePromise<Square[]> {
    return this.read(({ bestNext }) => bestNext.map((square) => new Square(square)));
  }
}
