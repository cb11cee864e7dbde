import { ApiError, type ErrorCode, overLimit } from '../errors.js';
import { CanonicalText, type JsonObject } from '../history/format/canonical-json.js';
import type { ReplayOutcome } from '../history/format/record.js';
import { SearchBudgetError } from '../solver/board/index.js';
import type { Definition } from './kinds/definition.js';

const OUT_OF_MEMORY =
  'This search needs more memory than one question may take. Give fewer traps, a simpler piece, ' +
  'or a smaller board.';

export type RecordedError = { readonly code: ErrorCode; readonly message: string };

export interface Outcome {
  /** This is the answer or `{error}` as canonical JSON. It is parsed only if a field needs it. */
  readonly text: CanonicalText;
  /** The parsed answer is present only if it was solved on this thread. */
  readonly answer?: JsonObject | undefined;
  /** An error has no summary. */
  readonly summary: string | null;
  readonly durationMs: number;
  readonly error?: RecordedError;
  /** This is the bug or crash behind an INTERNAL_SERVER_ERROR, which goes to the log. */
  readonly cause?: unknown;
}

export type StoredOutcome = JsonObject & { readonly error?: RecordedError };

/** Solves a checked input on this thread. An error is returned as an outcome, not thrown. */
export function solve(definition: Definition, input: JsonObject): Outcome {
  const startedAt = performance.now();
  try {
    const answer = definition.solve(input);
    const durationMs = millisecondsSince(startedAt);
    const summary = definition.summarizeAnswer(answer, input);
    return { text: CanonicalText.of(answer), answer, summary, durationMs };
  } catch (error) {
    const failure = error instanceof SearchBudgetError ? overLimit(OUT_OF_MEMORY) : error;
    return failureOutcome(failure, startedAt);
  }
}

/** `startedAt` is absent if solving never began. */
export function failureOutcome(thrown: unknown, startedAt?: number): Outcome {
  const isExpected = thrown instanceof ApiError;
  const error: RecordedError = isExpected
    ? { code: thrown.code, message: thrown.message }
    : { code: 'INTERNAL_SERVER_ERROR', message: 'The solver failed unexpectedly.' };
  return {
    text: CanonicalText.of({ error }),
    summary: null,
    durationMs: startedAt === undefined ? 0 : millisecondsSince(startedAt),
    error,
    cause: isExpected ? undefined : thrown,
  };
}

/** Two errors are compared by code alone, so that a message can be improved. */
export function compareOutcomes(
  definition: Definition,
  input: CanonicalText,
  past: CanonicalText,
  present: CanonicalText,
): ReplayOutcome {
  if (past.json === present.json) return 'IDENTICAL';
  const [first, second] = [past.parse() as StoredOutcome, present.parse() as StoredOutcome];
  if (first.error !== undefined || second.error !== undefined) {
    return first.error?.code === second.error?.code ? 'IDENTICAL' : 'DIFFERENT';
  }
  const isEquivalent = definition.areEquivalent?.(input.parse() as JsonObject, first, second);
  return isEquivalent ? 'EQUIVALENT' : 'DIFFERENT';
}

/** Rounds to the microsecond, since further digits are noise that every record would store. */
function millisecondsSince(startedAt: number): number {
  return Math.round((performance.now() - startedAt) * 1000) / 1000;
}
