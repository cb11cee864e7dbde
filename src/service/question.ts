import { ApiError } from '../errors.js';
import { CanonicalText, type JsonObject } from '../history/format/canonical-json.js';
import type { Definition } from './kinds/definition.js';
import { failure, type Outcome, solve } from './outcome.js';
import type { Requester, WorkerPool } from './pool/pool.js';

/** A field's arguments, read and checked. */
export interface Question {
  readonly definition: Definition;
  /** Canonical, or the arguments themselves if they have no canonical spelling. */
  readonly input: JsonObject;
  readonly text: CanonicalText;
  readonly summary: string;
  /** Present if the question is invalid or over a limit. */
  readonly refusal?: Outcome;
}

/** Never throws: a question that is refused is recorded like any other. */
export function parseQuestion(definition: Definition, args: JsonObject): Question {
  let input = args;
  let summary: string | undefined;
  let refusal: Outcome | undefined;
  try {
    input = definition.canonicalize(args);
    summary = definition.summarizeInput(input);
    definition.check(input);
  } catch (error) {
    const isOversized = error instanceof ApiError && error.code === 'LIMIT_EXCEEDED';
    summary ??= isOversized ? 'oversized input' : 'malformed input';
    refusal = failure(error);
  }
  return { definition, input, text: CanonicalText.of(input), summary, refusal };
}

/** Cheap work stays on this thread, where a worker would cost more than it does. */
export function outcomeOf(
  { definition, input, text, refusal }: Question,
  pool: WorkerPool,
  requester?: Requester,
): Outcome | Promise<Outcome> {
  if (refusal !== undefined) return refusal;
  if (definition.isCheap(input)) return solve(definition, input);
  return pool.solve(definition.kind, text, requester);
}
