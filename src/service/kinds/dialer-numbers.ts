import { badInput, checkRange } from '../../errors.js';
import { abbreviate, counted } from '../../notation/text.js';
import { dialerNumbers, type DialerQuestion } from '../../solver/dialer/index.js';
import {
  checkDialerQuestion,
  describeDialerQuestion,
  type DialerQuestionArgs,
  parseDialerQuestion,
} from '../input/dialer.js';
import type { Definition } from './definition.js';

type Args = DialerQuestionArgs & {
  readonly offset?: string | null;
  readonly limit?: number | null;
};
type Input = DialerQuestion & { readonly offset: string; readonly limit: number };
export type DialerNumbersAnswer = { readonly total: string; readonly numbers: string[] };

const MAX_LENGTH = 1000;
const MAX_LIMIT = 1000;
const DEFAULT_LIMIT = 100;

export const dialerNumbersDefinition: Definition<Args, Input, DialerNumbersAnswer> = {
  kind: 'DIALER_NUMBERS',
  solverVersion: '1',

  canonicalize: (args) => ({
    ...parseDialerQuestion(args),
    offset: args.offset ?? '0',
    limit: args.limit ?? DEFAULT_LIMIT,
  }),

  check(input) {
    checkDialerQuestion(input);
    checkRange('length', input.length, 1, MAX_LENGTH);
    checkRange('limit', input.limit, 0, MAX_LIMIT);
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
