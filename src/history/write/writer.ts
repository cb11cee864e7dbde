import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ChainHead } from '../format/record.js';
import { MAX_BATCH_ROWS } from '../store/row.js';
import type { Committer } from './chain-writer.js';
import type { PendingRecord } from './pending-record.js';

interface Waiting {
  readonly draft: PendingRecord;
  readonly resolve: (id: string | null) => void;
  readonly reject: (error: unknown) => void;
}

/** A commit costs as much as a dozen records, so fewer than this wait for those that are arriving. */
const WORTHWHILE_ROWS = 24;
/** One batch is being committed while the next is already on its way. */
const MAX_FLUSHES = 2;

/**
 * The one way in which a record is made, and the one place where records are batched. Those that
 * arrive together share a commit, so the cost of a sync is spread over the load that there is.
 */
export class HistoryWriter {
  /** Records that are not yet on disk. */
  pending = 0;
  /** Records that are. */
  appended = 0;
  /** The last of those. */
  newest: ChainHead | undefined;
  private readonly queue: Waiting[] = [];
  private flushes = 0;
  private checking: Promise<void> | undefined;

  /** `onCommit` is told how long each batch held the write lock. */
  constructor(
    private readonly committer: Committer,
    private readonly onCommit?: (lockedMs: number) => void,
  ) {}

  /** Resolves to the record's id once it is synced, or to null if an earlier attempt rules it out. */
  append(draft: PendingRecord): Promise<string | null> {
    this.pending++;
    return new Promise((resolve, reject) => {
      this.queue.push({ draft, resolve, reject });
      if (this.flushes < MAX_FLUSHES && this.isDue(this.flushes)) void this.flush();
    });
  }

  /** Rejects unless records can be written. Callers that come during a check share it. */
  check(): Promise<void> {
    return (this.checking ??= this.committer.check().finally(() => (this.checking = undefined)));
  }

  /** A short batch waits for any commit that is under way, since more records will join it meanwhile. */
  private isDue(otherFlushes: number): boolean {
    return this.queue.length >= (otherFlushes > 0 ? WORTHWHILE_ROWS : 1);
  }

  private async flush(): Promise<void> {
    this.flushes++;
    // The other fields of the same request join the batch first.
    await new Promise((resolve) => process.nextTick(resolve));
    while (this.isDue(this.flushes - 1)) {
      const { length } = this.queue;
      if (length < WORTHWHILE_ROWS) await nextTurn();
      if (this.queue.length === length) await this.commit(this.queue.splice(0, MAX_BATCH_ROWS));
    }
    this.flushes--;
  }

  private async commit(batch: readonly Waiting[]): Promise<void> {
    try {
      const { ids, head, lockedMs } = await this.committer.commit(batch.map(({ draft }) => draft));
      this.pending -= batch.length;
      this.appended += batch.length;
      this.newest = head;
      this.onCommit?.(lockedMs);
      ids.forEach((id, index) => batch[index]?.resolve(id));
    } catch (error) {
      // Those behind fail too: each further batch would wait out the same fault in turn.
      const failed = [...batch, ...this.queue.splice(0)];
      this.pending -= failed.length;
      for (const { reject } of failed) reject(error);
    }
  }
}
