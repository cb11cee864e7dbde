import { ArgsType, Field, Int } from 'type-graphql';
import {
  type ReachableCountAnswer,
  reachableCountDefinition,
} from '../../service/kinds/reachable-count.js';
import { BigIntScalar } from '../scalars.js';
import { BoardQuestionArgs } from './inputs.js';
import { SolverField } from './resolver.js';
import { AnswerField, ComputationResult } from './result.js';

@ArgsType()
class ReachableCountArgs extends BoardQuestionArgs {
  @Field(() => Int, { description: 'The most moves that the piece may make; 0 or more.' })
  maxMoves!: number;
}

@SolverField(
  reachableCountDefinition,
  ReachableCountArgs,
  'Counts the squares that a knight, or another piece, can reach in at most maxMoves moves. ' +
    'The start counts as one.',
)
export class ReachableCountResult extends ComputationResult<ReachableCountAnswer> {
  @AnswerField(() => BigIntScalar, {
    description: 'How many different squares are within reach, including the start.',
  })
  readonly count!: string;
}
