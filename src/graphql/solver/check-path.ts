import { ArgsType, Field, Int } from 'type-graphql';
import { checkPathDefinition } from '../../service/kinds/check-path.js';
import type { Verdict } from '../../solver/board/index.js';
import { PathQuestionArgs, SquareInput } from './inputs.js';
import { ComputationResult, type MaybePromise, ResultOf } from './result.js';
import { Square } from './square.js';

@ArgsType()
export class CheckPathArgs extends PathQuestionArgs {
  @Field(() => [SquareInput], {
    nullable: true,
    description:
      'The squares stood on so far, up to 10,000, beginning with the start. With no other start, ' +
      'the first is the start. A move such as "Nb1-a3" must leave the square that the piece is on, ' +
      'and as the first entry it gives the start too. When omitted or empty, no move has been made.',
  })
  path?: SquareInput[] | null;
}

@ResultOf(checkPathDefinition, 'The answer to checkPath.')
export class CheckPathResult extends ComputationResult<Verdict> {
  @Field(() => Boolean, {
    description: "Whether each move is the piece's, and lands on a free square.",
  })
  legal(): MaybePromise<boolean> {
    return this.read(({ legal }) => legal);
  }

  @Field(() => Boolean, {
    description: 'Whether the path is legal, and reaches the end in the fewest moves.',
  })
  optimal(): MaybePromise<boolean> {
    return this.read(({ optimal }) => optimal);
  }

  @Field(() => Int, { description: 'From the start to the end, or -1 if there is no path.' })
  fewestMoves(): MaybePromise<number> {
    return this.read(({ fewestMoves }) => fewestMoves);
  }

  @Field(() => Int, {
    nullable: true,
    description:
      'Counted from 1; null if all are legal. firstWastedMove, movesLeft and bestNext judge only ' +
      'the moves before it.',
  })
  firstIllegalMove(): MaybePromise<number | null> {
    return this.read(({ firstIllegalMove }) => firstIllegalMove);
  }

  @Field(() => Int, {
    nullable: true,
    description:
      'The first move, counted from 1, that did not bring the end one move nearer. Null if there ' +
      'is none, or the end was never in reach.',
  })
  firstWastedMove(): MaybePromise<number | null> {
    return this.read(({ firstWastedMove }) => firstWastedMove);
  }

  @Field(() => Int, {
    description: 'From the last square to the end, or -1 if that is out of reach.',
  })
  movesLeft(): MaybePromise<number> {
    return this.read(({ movesLeft }) => movesLeft);
  }

  @Field(() => [Square], {
    description:
      'Each square to move to that brings the end one move nearer, by row and then column.',
  })
  bestNext(): MaybePromise<Square[]> {
    return this.read(({ bestNext }) => bestNext.map((square) => new Square(square)));
  }
}
