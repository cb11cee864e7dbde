import * as z from 'zod/mini';
import type { Openers } from '../shell/place';
import { exactOpener } from '../ui/exact-opener';
import { PAGE_INPUT } from '../ui/paging';
import { parsePuzzlesLink, puzzlesLink } from './link';
import { spellingsQuestion, staircaseQuestion } from './questions';

export const PUZZLE_OPENERS: Openers = {
  STAIRCASE_COUNT: exactOpener({
    label: 'Show the staircase',
    schema: z.object({
      stairs: z.int(),
      steps: z.array(z.int()),
      traps: z.optional(z.array(z.int())),
      modulus: z.optional(z.string()),
    }),
    linkOf: ({ traps, ...input }) => puzzlesLink({ puzzle: 'staircase', broken: traps, ...input }),
    askedAt: (search) => staircaseQuestion(parsePuzzlesLink(search)),
  }),
  ELEMENT_SPELLINGS: exactOpener({
    label: 'Show the spellings',
    schema: z.object({ text: z.string(), ...PAGE_INPUT }),
    linkOf: (input) => puzzlesLink({ puzzle: 'elements', ...input }),
    askedAt: (search) => spellingsQuestion(parsePuzzlesLink(search)),
  }),
};
