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
      'How many moves each path has. When omitted, the shortest paths are counted. With moves, ' +
      'you may leave out end to count the paths to every square, and on a finite board you may ' +
      'leave out start too. An S or E in trapMap still sets the start or the end.',
  })
  moves?: number | null;

  @ModulusField()
  modulus?: string | null;
}

@SolverField(
  pathCountDefinition,
  PathCountArgs,
  'Counts the shortest paths from start to end, or the paths of a given number of moves. A ' +
    'path may revisit a square, but never lands on a trap.',
)
export class PathCountResult extends ComputationResult<PathCountAnswer> {
  @AnswerField(() => BigIntScalar, {
    description: 'How many paths there are, or the remainder if modulus is given.',
  })
  readonly count!: string;

  @AnswerField(() => Int, {
    description: 'The moves that were asked for, or else the fewest, or -1 if there is no path.',
  })
  readonly moves!: number;
}
