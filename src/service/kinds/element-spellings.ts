// elementSpellings lists the ways to spell a text in chemical symbols, such as Ba-Co-N.
import { badInput, overLimit } from '../../errors.js';
import { parseLetters } from '../../notation/letters.js';
import { plural, formatInteger, quote } from '../../notation/text.js';
import { elementSpellings, longestSpellablePrefix } from '../../solver/elements/index.js';
import { readNotation } from '../input/notation.js';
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

type Args = PageArgs & { readonly text: string };
type Input = PageInput & { readonly text: string };
export type ElementSpellingsAnswer = {
  readonly total: string;
  /** Each spelling is its symbols run together. `elementsOf` turns it into elements. */
  readonly spellings: readonly string[];
};

const MAX_LETTERS = 10_000;
/** This limit counts spaces and punctuation too. */
const MAX_CHARACTERS = 100_000;

export const elementSpellingsDefinition: Definition<Args, Input, ElementSpellingsAnswer> = {
  kind: 'ELEMENT_SPELLINGS',
  solverVersion: '1',

  canonicalize(args) {
    checkLength(args.text, MAX_CHARACTERS, 'characters');
    const text = readNotation('text', args.text, parseLetters);
    if (text === '')
      throw badInput(`text ${quote(args.text)} has no letters. Give a word, such as "practice".`);
    return { text, ...parsePage(args) };
  },

  check(input) {
    checkLength(input.text, MAX_LETTERS, 'letters');
    checkPage(input);
  },

  isCheap: (input) => input.text.length <= 40 && isCheapPage(input),

  solve(input) {
    const { total, items } = elementSpellings(input.text, offsetOf(input), input.limit);
    return { total: String(total), spellings: items };
  },

  summarizeInput: (input) => `${quote(input.text)} in elements${describePage(input)}`,

  summarizeAnswer({ total, spellings }, { text }) {
    if (total !== '0') return `${spellings.length} of ${plural(total, 'spelling')}`;
    const spelled = longestSpellablePrefix(text);
    return `no spelling gets past letter ${spelled + 1}, ${quote(text.charAt(spelled))}`;
  },
};

/**
 * Returns the position of the letter that no spelling gets past. Only the summary stores it, and
 * reading that is cheaper than searching the text again.
 */
export function stuckLetterIn(summary: string): number | null {
  const [, letter] = /^no spelling gets past letter (\d+),/.exec(summary) ?? [];
  return letter === undefined ? null : Number(letter);
}

function checkLength({ length }: string, most: number, unit: string): void {
  if (length > most)
    throw overLimit(
      `text may have at most ${formatInteger(most)} ${unit}, but has ${formatInteger(length)}.`,
    );
}
