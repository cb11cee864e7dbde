import * as z from 'zod/mini';
import { boardLink } from '../board/model/link';
import type { RecordedBoard } from '../board/model/record';
import { dialerLink, STRATEGIES } from '../dialer/link';
import { puzzlesLink } from '../puzzles/link';

export interface ViewLink {
  readonly label: string;
  readonly link: string;
}

// These schemas match a record's stored input. They are strict, so that an input gets no link if it
// has an argument that the view cannot send.
const DialerInput = z.strictObject({
  length: z.int(),
  startDigit: z.optional(z.int()),
  endDigit: z.optional(z.int()),
  modulus: z.optional(z.string()),
  strategy: z.optional(z.enum(STRATEGIES)),
  offset: z.optional(z.string()),
  limit: z.optional(z.int()),
});
const StaircaseInput = z.strictObject({
  stairs: z.int(),
  steps: z.array(z.int()).check(z.minLength(1)),
  traps: z.optional(z.array(z.int())),
  modulus: z.optional(z.string()),
});
const SpellingsInput = z.strictObject({
  // A link cannot hold an empty text, or half of a surrogate pair.
  text: z.string().check(z.regex(/^\P{Cs}+$/u)),
  offset: z.string(),
  limit: z.int(),
});

/** Links a successful record to the view that asks exactly its question, if there is one. */
export function linkToQuestion(
  input: unknown,
  board: RecordedBoard | undefined,
): ViewLink | undefined {
  if (board?.isExact) return { label: 'Put on the board', link: boardLink(board.state) };

  const dialer = z.safeParse(DialerInput, input).data;
  if (dialer) return { label: 'Put on the dialer', link: dialerLink(dialer) };

  const staircase = z.safeParse(StaircaseInput, input).data;
  if (staircase) {
    const link = puzzlesLink({ ...staircase, puzzle: 'staircase', broken: staircase.traps });
    return { label: 'Show the staircase', link };
  }

  const spellings = z.safeParse(SpellingsInput, input).data;
  if (!spellings) return undefined;
  return { label: 'Show the spellings', link: puzzlesLink({ ...spellings, puzzle: 'elements' }) };
}
