import { ArgsType } from 'type-graphql';
import {
  type DialerNumbersAnswer,
  dialerNumbersDefinition,
} from '../../service/kinds/dialer-numbers.js';
import { BigIntScalar } from '../scalars.js';
import { DialerQuestionArgs, LimitField, OffsetField } from './inputs.js';
import { SolverField } from './resolver.js';
import { AnswerField, ComputationResult } from './result.js';

@ArgsType()
class DialerNumbersArgs extends DialerQuestionArgs {
  @OffsetField('numbers')
  offset?: string | null;

  @LimitField('numbers')
  limit?: number | null;
}

@SolverField(
  dialerNumbersDefinition,
  DialerNumbersArgs,
  'Lists the numbers that dialerCount counts, a page at a time. length is at most 1,000.',
)
export class DialerNumbersResult extends ComputationResult<DialerNumbersAnswer> {
  @AnswerField(() => BigIntScalar, { description: 'How many numbers there are, on all pages.' })
  readonly total!: string;

  @AnswerField(() => [String], {
    description: 'The numbers of this page in ascending order, or none if offset is past the last.',
  })
  readonly numbers!: string[];
}
