import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ChainHead } from '../format/record.js';
import { MAX_BATCH_ROWS } from '../store/row.js';
import type { Committer } from './chain-writer.js';
import type { PendingRecord } from './pending-record.js';

interface Waiting {
  readonly record: PendingRecord;
  readonly resolve: (id: string | null) => void;
  readonly reject: (error: unknown) => void;
}

/** A commit costs as much as a dozen records, so a smaller batch waits while more arrive. */
const TARGET_BATCH_ROWS = 24;
/** One batch is being committed while the next is already on its way. */
const MAX_FLUSHES = 2;

/**
 * Every record is appended through this class, which batches them. Records that arrive together
 * share a commit, and so share the cost of its sync.
 */
export class HistoryWriter {
  /** This counts the records that are not yet on disk. */
  pending = 0;
  /** This counts the records that this writer has committed. */
  appended = 0;
  /** This is the head of the chain after this writer's last commit. */
  newest: ChainHead | undefined;
  private readonly queue: Waiting[] = [];
  private flushes = 0;
  private checking: Promise<void> | undefined;

  /** `onCommit` is told how long each batch held the write lock. */
  constructor(
    private readonly committer: Committer,
    private readonly onCommit?: (lockedMs: number) => void,
  ) {}

  /** Resolves to the record's id once it is synced, or to null if an earlier attempt conflicts. */
  append(record: PendingRecord): Promise<string | null> {
    this.pending++;
    return new Promise((resolve, reject) => {
      this.queue.push({ record, resolve, reject });
      if (this.flushes < MAX_FLUSHES && this.isDue(this.flushes)) void this.flush();
    });
  }

  /** Rejects unless records can be written. Callers that come during a check share it. */
  check(): Promise<void> {
    return (this.checking ??= this.committer.check().finally(() => (this.checking = undefined)));
  }

  /** A short batch waits for any commit in progress, since more records may join it meanwhile. */
  private isDue(otherFlushes: number): boolean {
    return this.queue.length >= (otherFlushes > 0 ? TARGET_BATCH_ROWS : 1);
  }

  private async flush(): Promise<void> {
    this.flushes++;
    // The other fields of the same request join the batch first.
    await new Promise((resolve) => process.nextTick(resolve));
    while (this.isDue(this.flushes - 1)) {
      const { length } = this.queue;
      if (length < TARGET_BATCH_ROWS) await nextTurn();
      if (this.queue.length === length) await this.commit(this.queue.splice(0, MAX_BATCH_ROWS));
    }
    this.flushes--;
  }

  private async commit(batch: readonly Waiting[]): Promise<void> {
    try {
      const { ids, head, lockedMs } = await this.committer.commit(
        batch.map(({ record }) => record),
      );
      this.pending -= batch.length;
      this.appended += batch.length;
      this.newest = head;
      this.onCommit?.(lockedMs);
      ids.forEach((id, index) => batch[index]?.resolve(id));
    } catch (error) {
      // The queued records fail too, or each later batch would wait for the same fault in turn.
      const failed = [...batch, ...this.queue.splice(0)];
      this.pending -= failed.length;
      for (const { reject } of failed) reject(error);
    }
  }
}
