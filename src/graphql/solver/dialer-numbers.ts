import { ArgsType, Field, Int } from 'type-graphql';
import {
  type DialerNumbersAnswer,
  dialerNumbersDefinition,
} from '../../service/kinds/dialer-numbers.js';
import { BigIntScalar } from '../scalars.js';
import { DialerQuestionArgs } from './inputs.js';
import { ComputationResult, type MaybePromise, ResultOf } from './result.js';

@ArgsType()
export class DialerNumbersArgs extends DialerQuestionArgs {
  @Field(() => BigIntScalar, {
    nullable: true,
    description: 'How many numbers to skip; 0 when omitted. Any offset costs the same.',
  })
  offset?: string | null;

  @Field(() => Int, {
    nullable: true,
    description: 'The most numbers to return, up to 1,000; 100 when omitted.',
  })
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
