import { ApiError } from '../errors.js';
import { CanonicalText, type JsonObject } from '../history/format/canonical-json.js';
import type { Definition } from './kinds/definition.js';
import { failure, type Outcome, solve } from './outcome.js';

/** The summaries of arguments that have no canonical spelling. */
export const MALFORMED = 'malformed input';
export const OVERSIZED = 'oversized input';

/** A field's arguments, read and checked. */
export interface Question {
  readonly kind: string;
  /** The canonical input, or the arguments themselves if they have no canonical spelling. */
  readonly text: CanonicalText;
  readonly summary: string;
  /** Present if the question was refused, or so cheap that a thread would cost more than solving it. */
  readonly outcome?: Outcome;
}

export type Solved = Question & { readonly outcome: Outcome };

/** Never throws: a question that is refused is recorded like any other. */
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
    outcome = failure(error);
  }
  return { kind: definition.kind, text: CanonicalText.of(input), summary, outcome };
}
