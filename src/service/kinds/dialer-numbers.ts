import { checkRange } from '../../errors.js';
import { plural } from '../../notation/text.js';
import { dialerNumbers, type DialerQuestion } from '../../solver/dialer/index.js';
import {
  checkDialerQuestion,
  describeDialerQuestion,
  type DialerQuestionArgs,
  parseDialerQuestion,
} from '../input/dialer.js';
import {
  checkPage,
  describePage,
  isCheapPage,
  offsetOf,
  type PageArgs,
  type PageInput,
  parsePage,
} from '../input/page.js';
import type { Definition } from './definition.js';

type Args = DialerQuestionArgs & PageArgs;
type Input = DialerQuestion & PageInput;
export type DialerNumbersAnswer = { readonly total: string; readonly numbers: string[] };

const MAX_LENGTH = 1000;

export const dialerNumbersDefinition: Definition<Args, Input, DialerNumbersAnswer> = {
  kind: 'DIALER_NUMBERS',
  solverVersion: '1',

  canonicalize: (args) => ({
    ...parseDialerQuestion(args),
    ...parsePage(args),
  }),

  check(input) {
    checkDialerQuestion(input);
    checkRange('length', input.length, 1, MAX_LENGTH);
    checkPage(input);
  },

  isCheap: (input) => input.length <= 32 && isCheapPage(input),

  solve(input) {
    const { total, numbers } = dialerNumbers(input, offsetOf(input), input.limit);
    return { total: String(total), numbers };
  },

  summarizeInput: (input) => describeDialerQuestion(input) + describePage(input),

  summarizeAnswer: ({ total, numbers }) => `${numbers.length} of ${plural(total, 'number')}`,
};
