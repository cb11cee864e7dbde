import { CanonicalText, type JsonObject } from '../history/format/canonical-json.js';
import { SearchBudgetError } from '../solver/board/index.js';
import type { Definition } from './definition.js';
import type { Outcome } from './outcome.js';
import { overLimit, Refusal } from './refusal.js';

/** What came of a question. */
export interface Solution<Answer extends JsonObject = JsonObject> {
  readonly outcome: Outcome<Answer>;
  readonly outcomeText: CanonicalText;
  /** Null for a failure. */
  readonly summary: string | null;
  readonly durationMs: number;
  /** The bug or crash behind an INTERNAL_SERVER_ERROR, for the log. */
  readonly defect?: unknown;
}

/** Solves a checked input on this thread. Never throws: a failure is a solution like any other. */
export function solve(definition: Definition, input: JsonObject): Solution {
  const startedAt = performance.now();
  try {
    const outcome = definition.solve(input);
    const durationMs = millisecondsSince(startedAt);
    const summary = definition.summarizeAnswer(outcome, input);
    return { outcome, outcomeText: CanonicalText.of(outcome), summary, durationMs };
  } catch (error) {
    return failed(error instanceof SearchBudgetError ? searchTooLarge() : error, startedAt);
  }
}

function searchTooLarge(): Refusal {
  return overLimit('These traps need more memory than one search may take. Give fewer of them.');
}

/** `startedAt` is absent if solving never began. */
export function failed(error: unknown, startedAt?: number): Solution<never> {
  const isRefusal = error instanceof Refusal;
  const { code, message } = isRefusal
    ? error
    : new Refusal('INTERNAL_SERVER_ERROR', 'The solver failed unexpectedly.');
  const outcome = { error: { code, message } };
  return {
    outcome,
    outcomeText: CanonicalText.of(outcome),
    summary: null,
    durationMs: startedAt === undefined ? 0 : millisecondsSince(startedAt),
    defect: isRefusal ? undefined : error,
  };
}

/** To the microsecond: further digits are noise that every record would store. */
function millisecondsSince(startedAt: number): number {
  return Math.round((performance.now() - startedAt) * 1000) / 1000;
}
