import type { RecordWithoutRequest } from '../../history/format/record.js';
import { printable } from '../../notation/text.js';
import { WorkerPool } from '../../service/pool/pool.js';
import { recompute, type Recomputed } from '../../service/recompute.js';

const MAX_SHOWN_LENGTH = 300;

export class Recomputation {
  foundProblems = false;
  private readonly pool: WorkerPool;
  private readonly counts: Record<Recomputed['verdict'], number> = {
    IDENTICAL: 0,
    EQUIVALENT: 0,
    DIFFERENT: 0,
    TRANSIENT: 0,
    UNFINISHED: 0,
    SUPERSEDED: 0,
  };

  constructor(timeoutMs: number) {
    this.pool = new WorkerPool({ timeoutMs });
  }

  /** Solves the record again, and returns a line to print if something is wrong with it. */
  async check(record: RecordWithoutRequest): Promise<string | undefined> {
    const { verdict, problem } = await recompute(record, this.pool);
    this.counts[verdict]++;
    if (problem === undefined) return undefined;
    this.foundProblems = true;
    const { sequence, caller, kind, inputSummary } = record.entry;
    const asker =
      caller === null ? 'A caller with no key' : `"${printable(caller, MAX_SHOWN_LENGTH)}"`;
    const question = printable(`${kind}: ${inputSummary}`, MAX_SHOWN_LENGTH);
    return `Record ${sequence} ${problem}. ${asker} asked ${question}.`;
  }

  get isEmpty(): boolean {
    return Object.values(this.counts).every((count) => count === 0);
  }

  summary(): string {
    const { IDENTICAL, EQUIVALENT, DIFFERENT, TRANSIENT, UNFINISHED, SUPERSEDED } = this.counts;
    return (
      `Recomputed: ${IDENTICAL} identical, ${EQUIVALENT} equivalent, ${DIFFERENT} different. ` +
      `Left out: ${TRANSIENT} that had failed for a transient reason.` +
      (SUPERSEDED === 0
        ? ''
        : ` Refused by an earlier solver version, and judged otherwise now: ${SUPERSEDED}.`) +
      (UNFINISHED === 0 ? '' : ` Unfinished: ${UNFINISHED}; a longer --timeout-ms may help.`)
    );
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}
