import { isTransient } from '../errors.js';
import type { RecordWithoutRequest, ReplayOutcome } from '../history/format/record.js';
import { printable, quote } from '../notation/text.js';
import { definitionOf, KINDS } from './kinds/index.js';
import { compareOutcomes, type StoredOutcome } from './outcome.js';
import type { WorkerPool } from './pool/pool.js';
import { findFalseSummary, readRecordedQuestion } from './summaries.js';

export interface Recomputed {
  /**
   * TRANSIENT means that the record holds a temporary failure, such as a timeout. UNFINISHED means
   * that it could not be solved again now. SUPERSEDED means that an earlier solver version refused
   * the question, and this version answers it or refuses it with another code.
   */
  readonly verdict: ReplayOutcome | 'TRANSIENT' | 'UNFINISHED' | 'SUPERSEDED';
  /** This explains a verdict that needs looking into. It completes a sentence about the record. */
  readonly problem?: string;
}

/** Checks a record's summaries and solves it again. Unlike a replay, this makes no new record. */
export async function recompute(
  record: RecordWithoutRequest,
  pool: WorkerPool,
): Promise<Recomputed> {
  const { kind, solverVersion, summary } = record.entry;
  if (!KINDS.includes(kind)) {
    return {
      verdict: 'UNFINISHED',
      problem: `is of the kind ${quote(kind)}, which this version lacks`,
    };
  }

  const definition = definitionOf(kind);
  const question = readRecordedQuestion(record);
  if (question === undefined) {
    return { verdict: 'DIFFERENT', problem: 'differs: this version never writes such an input' };
  }
  const falseSummary = findFalseSummary(record);
  if (falseSummary !== undefined) {
    return { verdict: 'DIFFERENT', problem: `differs: ${falseSummary}` };
  }
  const past = record.outcome.parse() as StoredOutcome;
  if (isTransient(past.error?.code)) return { verdict: 'TRANSIENT' };

  const present = question.outcome ?? (await pool.solve(question)).outcome;
  if (present.error !== undefined && isTransient(present.error.code)) {
    return { verdict: 'UNFINISHED', problem: `could not be solved again (${present.error.code})` };
  }
  const verdict = compareOutcomes(definition, question.text, record.outcome, present.text);
  if (verdict !== 'DIFFERENT') return { verdict };
  const isFromEarlierSolver =
    /^[1-9]\d*$/.test(solverVersion) && Number(solverVersion) < Number(definition.solverVersion);
  if (past.error !== undefined && isFromEarlierSolver) return { verdict: 'SUPERSEDED' };

  const stored = quote(past.error?.code ?? summary ?? '');
  const solved = quote(present.error?.code ?? present.summary ?? '');
  const now = stored === solved ? 'another outcome with that summary' : solved;
  return {
    verdict,
    problem:
      `differs: it holds ${stored}, and solving again gives ${now}. Solver version ` +
      `${printable(solverVersion, 40)} gave the stored answer, and version ` +
      `${definition.solverVersion} the new one`,
  };
}
