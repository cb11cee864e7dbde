import { ArgsType, Field } from 'type-graphql';
import {
  type DialerNumbersAnswer,
  dialerNumbersDefinition,
} from '../../service/kinds/dialer-numbers.js';
import { BigIntScalar } from '../scalars.js';
import { DialerQuestionArgs, LimitField, OffsetField } from './inputs.js';
import { ComputationResult, type MaybePromise, ResultOf } from './result.js';

@ArgsType()
export class DialerNumbersArgs extends DialerQuestionArgs {
  @OffsetField('numbers')
  offset?: string | null;

  @LimitField('numbers')
  limit?: number | null;
}

@ResultOf(dialerNumbersDefinition, 'The answer to dialerNumbers.')
export class DialerNumbersResult extends ComputationResult<DialerNumbersAnswer> {
  @Field(() => BigIntScalar, { description: 'How many numbers there are, on all pages.' })
  total(): MaybePromise<string> {
    return this.read(({ total }) => total);
  }

  @Field(() => [String], { description: 'This page, in ascending order; empty past the end.' })
  numbers(): MaybePromise<string[]> {
    return this.read(({ numbers }) => numbers);
  }
}
