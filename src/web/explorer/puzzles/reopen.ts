import * as z from 'zod/mini';
import { opener, type Openers } from '../shell/opener';
import { PAGE_INPUT } from '../ui/paging';
import { puzzlesLink } from './link';

const Staircase = z.strictObject({
  stairs: z.int(),
  steps: z.array(z.int()).check(z.minLength(1)),
  traps: z.optional(z.array(z.int())),
  modulus: z.optional(z.string()),
});
/** A link cannot hold an empty text, or half of a surrogate pair. */
const Spellings = z.strictObject({ text: z.string().check(z.regex(/^\P{Cs}+$/u)), ...PAGE_INPUT });

export const PUZZLE_OPENERS: Openers = {
  STAIRCASE_COUNT: opener('Show the staircase', Staircase, ({ traps, ...input }) =>
    puzzlesLink({ puzzle: 'staircase', broken: traps, ...input }),
  ),
  ELEMENT_SPELLINGS: opener('Show the spellings', Spellings, (input) =>
    puzzlesLink({ puzzle: 'elements', ...input }),
  ),
};
