import { ArgsType, Field } from 'type-graphql';
import { type DialerCountAnswer, dialerCountDefinition } from '../../service/kinds/dialer-count.js';
import type { DialerStrategy } from '../../solver/dialer/index.js';
import { defineEnum } from '../enum.js';
import { BigIntScalar } from '../scalars.js';
import { DialerQuestionArgs, ModulusField } from './inputs.js';
import { SolverField } from './resolver.js';
import { AnswerField, ComputationResult } from './result.js';

const DialerStrategyEnum = defineEnum<DialerStrategy>(
  'DialerStrategy',
  'A way to count. All give the same count; compare their durationMs.',
  {
    PURE_RECURSIVE: 'Visits each number, and returns counts up the call stack. Up to length 16.',
    RECURSIVE_ADDITION:
      'Recurses, appending each finished number to a shared list. Up to length 16.',
    BACKTRACK: 'Visits each number from an explicit to-do list. Up to length 16.',
    DYNAMIC_PROGRAMMING: 'Keeps ten counts, and adds one digit at a time. Up to length 100,000.',
    DOUBLING: 'Uses a formula in Fibonacci numbers, which takes a logarithmic number of steps.',
  },
);

@ArgsType()
class DialerCountArgs extends DialerQuestionArgs {
  @ModulusField()
  modulus?: string | null;

  @Field(() => DialerStrategyEnum, { nullable: true, description: 'The default is the fastest.' })
  strategy?: DialerStrategy | null;
}

@SolverField(
  dialerCountDefinition,
  DialerCountArgs,
  'Counts the numbers that a knight can dial on the keypad 123 / 456 / 789 / _0_. ' +
    'A number may begin with 0.',
)
export class DialerCountResult extends ComputationResult<DialerCountAnswer> {
  @AnswerField(() => BigIntScalar, {
    description: 'How many numbers there are, or the remainder if modulus is given.',
  })
  readonly count!: string;

  @AnswerField(() => DialerStrategyEnum, { description: 'The strategy that ran.' })
  readonly strategy!: DialerStrategy;
}
