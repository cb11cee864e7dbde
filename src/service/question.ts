import { ApiError } from '../errors.js';
import { CanonicalText, type JsonObject } from '../history/format/canonical-json.js';
import type { Definition } from './kinds/definition.js';
import { failureOutcome, type Outcome, solve } from './outcome.js';

/** A record has one of these as its input summary if its arguments have no canonical form. */
export const MALFORMED = 'malformed input';
export const OVERSIZED = 'oversized input';

/** A question is a solver field's arguments after they have been read and checked. */
export interface Question {
  readonly kind: string;
  /** This is the canonical input, or the arguments as given if they have no canonical form. */
  readonly text: CanonicalText;
  readonly summary: string;
  /** A question has its outcome already if it was refused, or was too cheap to need a thread. */
  readonly outcome?: Outcome;
}

export type SolvedQuestion = Question & { readonly outcome: Outcome };

/** A cheap question is solved here too. A refusal is not thrown, since it must be recorded. */
export function readQuestion(definition: Definition, args: JsonObject): Question {
  let input = args;
  let summary: string | undefined;
  let outcome: Outcome | undefined;
  try {
    input = definition.canonicalize(args);
    summary = definition.summarizeInput(input);
    definition.check(input);
    if (definition.isCheap(input)) outcome = solve(definition, input);
  } catch (error) {
    const isOversized = error instanceof ApiError && error.code === 'LIMIT_EXCEEDED';
    summary ??= isOversized ? OVERSIZED : MALFORMED;
    outcome = failureOutcome(error);
  }
  return { kind: definition.kind, text: CanonicalText.of(input), summary, outcome };
}
