import { CanonicalText, type JsonObject } from '../history/format/canonical-json.js';
import type { Definition } from './definition.js';
import type { WorkerPool } from './pool/pool.js';
import { Refusal } from './refusal.js';
import { failed, type Solution, solve } from './solution.js';

/** A question and what came of it, not yet recorded. */
export interface Evaluation {
  /** Canonical, or the arguments themselves if they have no canonical spelling. */
  readonly input: JsonObject;
  readonly inputText: CanonicalText;
  readonly inputSummary: string;
  readonly solution: Solution;
}

/** Never rejects. Cheap work stays on this thread, where a worker would cost more than it does. */
export async function evaluate(
  definition: Definition,
  args: JsonObject,
  pool: WorkerPool,
): Promise<Evaluation> {
  let input = args;
  let inputSummary: string | undefined;
  try {
    input = definition.canonicalize(args);
    inputSummary = definition.summarizeInput(input);
    definition.check(input);
  } catch (error) {
    const isOversized = error instanceof Refusal && error.code === 'LIMIT_EXCEEDED';
    inputSummary ??= isOversized ? 'oversized input' : 'malformed input';
    return { input, inputText: CanonicalText.of(input), inputSummary, solution: failed(error) };
  }
  const inputText = CanonicalText.of(input);
  const solution = definition.isCheap(input)
    ? solve(definition, input)
    : await pool.solve(definition.kind, inputText);
  return { input, inputText, inputSummary, solution };
}
