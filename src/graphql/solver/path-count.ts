import { ArgsType, Field, Int } from 'type-graphql';
import { type PathCountAnswer, pathCountDefinition } from '../../service/kinds/path-count.js';
import { BigIntScalar } from '../scalars.js';
import { ModulusField, PathQuestionArgs } from './inputs.js';
import { SolverField } from './resolver.js';
import { AnswerField, ComputationResult } from './result.js';

@ArgsType()
class PathCountArgs extends PathQuestionArgs {
  @Field(() => Int, {
    nullable: true,
    description:
      'How many moves each path has; when omitted, the fewest. With it, an end that is neither ' +
      'given nor marked may be any square, and so may the start on a finite board.',
  })
  moves?: number | null;

  @ModulusField()
  modulus?: string | null;
}

@SolverField(
  pathCountDefinition,
  PathCountArgs,
  'Counts the paths from start to end of the fewest moves, or of exactly so many. A ' +
    'path may revisit a square, and lands on no trap.',
)
export class PathCountResult extends ComputationResult<PathCountAnswer> {
  @AnswerField(() => BigIntScalar, {
    description: 'How many paths there are, under any modulus given.',
  })
  readonly count!: string;

  @AnswerField(() => Int, {
    description: 'The moves that were asked for, or else the fewest: -1 if there is no path.',
  })
  readonly moves!: number;
}
