import { dialerNumbers, type DialerQuestion } from '../../solver/dialer/index.js';
import type { Definition } from '../definition.js';
import {
  checkDialerQuestion,
  describeDialerQuestion,
  type DialerQuestionArgs,
  parseDialerQuestion,
} from '../input/dialer.js';
import { LIMITS } from '../limits.js';
import { badInput, checkRange } from '../refusal.js';
import { abbreviate, counted } from '../summary.js';

type Args = DialerQuestionArgs & {
  readonly offset?: string | null;
  readonly limit?: number | null;
};
type Input = DialerQuestion & { readonly offset: string; readonly limit: number };
export type DialerNumbersAnswer = { readonly total: string; readonly numbers: string[] };

const DEFAULT_LIMIT = 100;

export const dialerNumbersDefinition: Definition<Args, Input, DialerNumbersAnswer> = {
  kind: 'DIALER_NUMBERS',

  canonicalize: (args) => ({
    ...parseDialerQuestion(args),
    offset: args.offset ?? '0',
    limit: args.limit ?? DEFAULT_LIMIT,
  }),

  check(input) {
    checkDialerQuestion(input);
    checkRange('length', input.length, 1, LIMITS.dialerNumbersLength);
    checkRange('limit', input.limit, 0, LIMITS.dialerNumbersPage);
    if (input.offset.startsWith('-')) {
      throw badInput(`offset must be at least 0, but is ${abbreviate(input.offset)}.`);
    }
  },

  isCheap: ({ length, limit, offset }) => length <= 32 && limit <= 100 && offset.length <= 100,

  solve(input) {
    const { total, numbers } = dialerNumbers(input, BigInt(input.offset), input.limit);
    return { total: String(total), numbers };
  },

  summarizeInput: (input) =>
    `${describeDialerQuestion(input)}, ${input.limit} at offset ${abbreviate(input.offset)}`,

  summarizeAnswer: ({ total, numbers }) => `${numbers.length} of ${counted(total, 'number')}`,
};
