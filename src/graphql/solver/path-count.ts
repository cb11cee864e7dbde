import { ArgsType, Field, Int } from 'type-graphql';
import { type PathCountAnswer, pathCountDefinition } from '../../service/kinds/path-count.js';
import { BigIntScalar } from '../scalars.js';
import { ModulusField, PathQuestionArgs } from './inputs.js';
import { ComputationResult, type MaybePromise, ResultOf } from './result.js';

@ArgsType()
export class PathCountArgs extends PathQuestionArgs {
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

@ResultOf(pathCountDefinition, 'The answer to pathCount.')
export class PathCountResult extends ComputationResult<PathCountAnswer> {
  @Field(() => BigIntScalar, { description: 'How many paths there are, under any modulus given.' })
  count(): MaybePromise<string> {
    return this.read(({ count }) => count);
  }

  @Field(() => Int, {
    description: 'The moves that were asked for, or else the fewest: -1 if there is no path.',
  })
  moves(): MaybePromise<number> {
    return this.read(({ moves }) => moves);
  }
}
