import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ChainHead } from '../format/record.js';
import { MAX_BATCH_ROWS } from '../store/row.js';
import type { Committer } from './chain-writer.js';
import type { PendingRecord } from './pending-record.js';

interface QueuedRecord {
  readonly record: PendingRecord;
  readonly resolve: (id: string | null) => void;
  readonly reject: (error: unknown) => void;
}

/** Only records in the same lane share a batch. */
interface Lane {
  readonly queue: QueuedRecord[];
  readonly maxBatchRows: number;
  flushes: number;
}

/** A commit has a high fixed cost, so fewer records than this wait while others arrive. */
const TARGET_BATCH_ROWS = 24;
/** A lane may run two flushes at once, so that one batch is prepared while another is committed. */
const MAX_FLUSHES = 2;
/** Longer records have their own lane, or small ones would wait while they are compressed. */
const MAX_SMALL_CHARACTERS = 2 ** 19;

/** Batches records, so that those that arrive together share the cost of syncing the disk. */
export class HistoryWriter {
  /** This counts the records that are not yet on disk. */
  pending = 0;
  /** This is the head of the chain after this writer's last commit. */
  newest: ChainHead | undefined;
  private readonly smallLane: Lane = { queue: [], maxBatchRows: MAX_BATCH_ROWS, flushes: 0 };
  /** Large records are committed one at a time, so that the write lock is held only briefly. */
  private readonly largeLane: Lane = { queue: [], maxBatchRows: 1, flushes: 0 };
  private checking: Promise<void> | undefined;

  constructor(
    private readonly committer: Committer,
    private readonly onCommit?: (lockedMs: number) => void,
  ) {}

  /** Resolves to the record's id once it is on disk, or to null if `conflictsWith` drops it. */
  append(record: PendingRecord): Promise<string | null> {
    this.pending++;
    const { input, outcome, request } = record;
    const length = input.json.length + outcome.json.length + request.variables.json.length;
    const lane = length > MAX_SMALL_CHARACTERS ? this.largeLane : this.smallLane;
    return new Promise((resolve, reject) => {
      lane.queue.push({ record, resolve, reject });
      if (lane.flushes < MAX_FLUSHES && isBatchReady(lane, lane.flushes)) void this.flush(lane);
    });
  }

  /** Rejects unless records can be written. Concurrent calls share one check. */
  check(): Promise<void> {
    return (this.checking ??= this.committer.check().finally(() => (this.checking = undefined)));
  }

  private async flush(lane: Lane): Promise<void> {
    lane.flushes++;
    // Waiting one tick lets the same request's other GraphQL fields join the batch.
    await new Promise((resolve) => process.nextTick(resolve));
    while (isBatchReady(lane, lane.flushes - 1)) {
      const { length } = lane.queue;
      // A few records are committed only after a turn of the event loop has added none to them.
      if (length < TARGET_BATCH_ROWS) await nextTurn();
      if (lane.queue.length === length) await this.commitBatch(lane);
    }
    lane.flushes--;
  }

  private async commitBatch({ queue, maxBatchRows }: Lane): Promise<void> {
    const batch = queue.splice(0, maxBatchRows);
    try {
      const { ids, head, lockedMs } = await this.committer.commit(
        batch.map(({ record }) => record),
      );
      this.pending -= batch.length;
      this.newest = head;
      this.onCommit?.(lockedMs);
      ids.forEach((id, index) => batch[index]?.resolve(id));
    } catch (error) {
      // The queued records fail too, or each later batch would wait for the same fault in turn.
      const failed = [...batch, ...queue.splice(0)];
      this.pending -= failed.length;
      for (const { reject } of failed) reject(error);
    }
  }
}

/** A few records wait for any commit in progress, since more may join them meanwhile. */
function isBatchReady({ queue }: Lane, otherFlushes: number): boolean {
  return queue.length >= (otherFlushes > 0 ? TARGET_BATCH_ROWS : 1);
}
