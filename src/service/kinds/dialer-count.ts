// dialerCount counts the phone numbers of a given length that a knight can dial on a keypad.
import { overLimit } from '../../errors.js';
import { formatInteger } from '../../notation/text.js';
import {
  dialerCount,
  type DialerQuestion,
  type DialerStrategy,
} from '../../solver/dialer/index.js';
import {
  checkDialerQuestion,
  describeDialerQuestion,
  type DialerQuestionArgs,
  parseDialerQuestion,
} from '../input/dialer.js';
import { checkModulus, describeCount, describeModulus, modulusOf } from '../input/modulus.js';
import type { Definition } from './definition.js';

type Args = DialerQuestionArgs & {
  readonly modulus?: string | null;
  readonly strategy?: DialerStrategy | null;
};
type Input = DialerQuestion & { readonly modulus?: string; readonly strategy?: DialerStrategy };
export type DialerCountAnswer = { readonly count: string; readonly strategy: DialerStrategy };

const MAX_EXACT_LENGTH = 1e7;

const FASTEST_STRATEGY: DialerStrategy = 'DOUBLING';

const ENUMERATION_LIMITS = { cheap: 7, most: 16 };

/** Each strategy runs on the main thread up to the length `cheap`, and is refused beyond `most`. */
export const LENGTHS: Record<DialerStrategy, { readonly cheap: number; readonly most: number }> = {
  PURE_RECURSIVE: ENUMERATION_LIMITS,
  RECURSIVE_ADDITION: ENUMERATION_LIMITS,
  BACKTRACK: ENUMERATION_LIMITS,
  DYNAMIC_PROGRAMMING: { cheap: 200, most: 100_000 },
  DOUBLING: { cheap: 10_000, most: Infinity },
};

const CHEAP_MODULUS_DIGITS = 100;

export const dialerCountDefinition: Definition<Args, Input, DialerCountAnswer> = {
  kind: 'DIALER_COUNT',
  solverVersion: '1',

  canonicalize: (args) => ({
    ...parseDialerQuestion(args),
    modulus: args.modulus ?? undefined,
    strategy: args.strategy ?? undefined,
  }),

  check(input) {
    checkDialerQuestion(input);
    checkModulus(input.modulus);
    checkLength(input);
  },

  isCheap: ({ length, modulus, strategy = FASTEST_STRATEGY }) =>
    length <= LENGTHS[strategy].cheap ||
    (strategy === 'DOUBLING' && modulus !== undefined && modulus.length <= CHEAP_MODULUS_DIGITS),

  solve(input) {
    const { strategy = FASTEST_STRATEGY } = input;
    const count = dialerCount(input, strategy, modulusOf(input));
    return { count: String(count), strategy };
  },

  areEquivalent: (_input, first, second) => first.count === second.count,

  summarizeInput: (input) =>
    describeDialerQuestion(input) +
    describeModulus(input.modulus) +
    (input.strategy === undefined ? '' : `, by ${input.strategy}`),

  summarizeAnswer: ({ count }, { modulus }) => describeCount(count, 'number', modulus),
};

function checkLength({ length, modulus, strategy = FASTEST_STRATEGY }: Input): void {
  const { most } = LENGTHS[strategy];
  const needsModulus = modulus === undefined && length > MAX_EXACT_LENGTH;
  if (length > most) {
    throw overLimit(
      `length may be at most ${formatInteger(most)} for ${strategy}, but is ${length}. ` +
        `Leave strategy out${needsModulus ? ' and give a modulus' : ''} to go further.`,
    );
  }
  if (needsModulus) {
    throw overLimit(
      `length may be at most ${formatInteger(MAX_EXACT_LENGTH)} for an exact count, ` +
        `but is ${length}. With a modulus it may be any Int.`,
    );
  }
}
