import { canonicalJson, type JsonObject } from '../history/format/canonical-json.js';
import type { ReplayOutcome } from '../history/format/record.js';
import type { Definition } from './definition.js';
import type { ErrorCode } from './refusal.js';

export type Failure = { readonly error: { readonly code: ErrorCode; readonly message: string } };

/** What a record stores of a computation: its answer, or why it has none. */
export type Outcome<Answer extends JsonObject = JsonObject> = Answer | Failure;

export function isFailure(outcome: Outcome): outcome is Failure {
  return 'error' in outcome;
}

const PASSING_CODES = ['TIMEOUT', 'OVERLOADED', 'INTERNAL_SERVER_ERROR'] as const;

type PassingFailure = Failure & {
  readonly error: { readonly code: (typeof PASSING_CODES)[number] };
};

/** Whether the failure says something of the server at that moment, and nothing of the question. */
export function failedInPassing(outcome: Outcome): outcome is PassingFailure {
  return isFailure(outcome) && PASSING_CODES.some((code) => code === outcome.error.code);
}

/** Errors compare by code alone, so that a message can be improved. */
export function compareOutcomes(
  definition: Definition,
  input: JsonObject,
  first: Outcome,
  second: Outcome,
): ReplayOutcome {
  if (isFailure(first) || isFailure(second)) {
    const isSame = isFailure(first) && isFailure(second) && first.error.code === second.error.code;
    return isSame ? 'IDENTICAL' : 'DIFFERENT';
  }
  if (canonicalJson(first) === canonicalJson(second)) return 'IDENTICAL';
  return definition.areEquivalent?.(input, first, second) ? 'EQUIVALENT' : 'DIFFERENT';
}
