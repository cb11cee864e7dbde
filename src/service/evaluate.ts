import type { JsonObject } from '../history/canonical-json.js';
import type { Definition } from './definition.js';
import type { Failure, Outcome } from './outcome.js';
import { Refusal } from './refusal.js';

/** A question and what came of it, not yet recorded. */
export interface Evaluation<Answer extends JsonObject = JsonObject> {
  /** Canonical, or the arguments themselves if they have no canonical spelling. */
  readonly input: JsonObject;
  readonly inputSummary: string;
  readonly outcome: Outcome<Answer>;
  /** Null for a failure. */
  readonly summary: string | null;
  readonly durationMs: number;
  /** The bug behind an INTERNAL_SERVER_ERROR, for the log. */
  readonly defect?: unknown;
}

/** Never throws: a refusal is an outcome like any other. */
export function evaluate<Args, Input extends Args & JsonObject, Answer extends JsonObject>(
  definition: Definition<Args, Input, Answer>,
  args: Args,
): Evaluation<Answer> {
  let question = { input: args as JsonObject, inputSummary: 'malformed input' };
  let startedAt: number | undefined;
  try {
    const input = definition.canonicalize(args);
    question = { input, inputSummary: definition.summarizeInput(input) };
    startedAt = performance.now();
    definition.check(input);
    const outcome = definition.solve(input);
    const durationMs = millisecondsSince(startedAt);
    return {
      ...question,
      outcome,
      summary: definition.summarizeAnswer(outcome, input),
      durationMs,
    };
  } catch (error) {
    return {
      ...question,
      outcome: failureOf(error),
      summary: null,
      durationMs: startedAt === undefined ? 0 : millisecondsSince(startedAt),
      defect: error instanceof Refusal ? undefined : error,
    };
  }
}

function failureOf(error: unknown): Failure {
  if (error instanceof Refusal) return { error: { code: error.code, message: error.message } };
  return { error: { code: 'INTERNAL_SERVER_ERROR', message: 'The solver failed unexpectedly.' } };
}

/** To the microsecond: further digits are noise that every record would store. */
function millisecondsSince(startedAt: number): number {
  return Math.round((performance.now() - startedAt) * 1000) / 1000;
}
