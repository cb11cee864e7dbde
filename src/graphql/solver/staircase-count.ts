import { ArgsType, Field, Int } from 'type-graphql';
import {
  type StaircaseCountAnswer,
  staircaseCountDefinition,
} from '../../service/kinds/staircase-count.js';
import { BigIntScalar } from '../scalars.js';
import { ModulusField } from './inputs.js';
import { SolverField } from './resolver.js';
import { AnswerField, ComputationResult } from './result.js';

@ArgsType()
class StaircaseCountArgs {
  @Field(() => Int, { description: 'The number of the top stair; the ground is 0.' })
  stairs!: number;

  @Field(() => [Int], {
    description: 'The heights that one step may have, in any order; each at least 1.',
  })
  steps!: number[];

  @Field(() => [Int], {
    nullable: true,
    description: 'Stairs that may be stepped over but not on, from 1 to the top.',
  })
  traps?: number[] | null;

  @ModulusField()
  modulus?: string | null;
}

@SolverField(
  staircaseCountDefinition,
  StaircaseCountArgs,
  'Counts the ways from the ground to exactly the top stair, by steps of the given heights.',
)
export class StaircaseCountResult extends ComputationResult<StaircaseCountAnswer> {
  @AnswerField(() => BigIntScalar, {
    description: 'How many ways there are, or the remainder if modulus is given.',
  })
  readonly count!: string;
}
