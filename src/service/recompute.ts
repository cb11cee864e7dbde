import type { JsonObject } from '../history/format/canonical-json.js';
import type { HistoryRecord, ReplayOutcome } from '../history/format/record.js';
import { definitionOf, KINDS } from './definitions/index.js';
import { evaluate } from './evaluate.js';
import { compareOutcomes, failedInPassing, isFailure, type Outcome } from './outcome.js';
import type { WorkerPool } from './pool/pool.js';
import { quote } from './refusal.js';

export interface Recomputed {
  /** PASSING: the record failed for a reason of its moment. UNFINISHED: this attempt did. */
  readonly verdict: ReplayOutcome | 'PASSING' | 'UNFINISHED';
  /** For a verdict that needs looking into. */
  readonly problem?: string;
}

/** Solves a record's input again, and writes nothing. */
export async function recompute(record: HistoryRecord, pool: WorkerPool): Promise<Recomputed> {
  const { kind, summary } = record.entry;
  const past = JSON.parse(record.outcome.json) as Outcome;
  if (failedInPassing(past)) return { verdict: 'PASSING' };
  if (!KINDS.includes(kind)) {
    return {
      verdict: 'UNFINISHED',
      problem: `is of the kind ${quote(kind)}, which this version lacks`,
    };
  }

  const definition = definitionOf(kind);
  const { input, solution } = await evaluate(
    definition,
    JSON.parse(record.input.json) as JsonObject,
    pool,
  );
  const present = solution.outcome;
  if (failedInPassing(present)) {
    return { verdict: 'UNFINISHED', problem: `could not be solved again (${present.error.code})` };
  }
  const verdict = compareOutcomes(definition, input, past, present);
  if (verdict !== 'DIFFERENT') return { verdict };
  const [stored, solved] = [describe(past, summary), describe(present, solution.summary)];
  const now = stored === solved ? 'another outcome with that summary' : solved;
  return { verdict, problem: `differs: it holds ${stored}, and solving again gives ${now}` };
}

function describe(outcome: Outcome, summary: string | null): string {
  return quote(isFailure(outcome) ? outcome.error.code : (summary ?? ''));
}
