import { CURRENT_CODEC } from '../format/codec.js';
import { newId } from '../format/ids.js';
import type { Contents } from '../format/record.js';
import { PayloadPacker, type PayloadRow } from '../storage/payload.js';
import { type ContentColumns, withContents } from '../storage/row.js';
import { MAX_BATCH_ROWS } from '../storage/tables.js';
import type { Committer, UnlinkedRow } from './chain-writer.js';

/** The entry's fields that say what was computed. The writer works out all the others. */
export type Facts = Omit<UnlinkedRow, keyof ContentColumns | 'id' | 'version'>;

interface Waiting {
  readonly row: UnlinkedRow;
  readonly payloads: readonly PayloadRow[];
  readonly resolve: (id: string) => void;
  readonly reject: (error: unknown) => void;
}

/** One batch is being committed while the next is already on its way. */
const MAX_BATCHES_IN_FLIGHT = 2;
/** A commit costs as much as a dozen records, so fewer than this wait for others to join them. */
const WORTHWHILE_ROWS = 32;

/**
 * The one way in which a record is made, and the one place where records are batched. Those that
 * arrive together share a commit, so the cost of a sync is spread over the load that there is.
 */
export class HistoryWriter {
  /** Records that are not yet on disk. */
  pending = 0;
  /** Records that are. */
  appended = 0;
  private readonly packer = new PayloadPacker();
  private readonly queue: Waiting[] = [];
  private batchesInFlight = 0;
  private isWaitingForQuiet = false;
  private checking: Promise<void> | undefined;

  /** `onCommit` is told how long each batch held the write lock. */
  constructor(
    private readonly committer: Committer,
    private readonly onCommit?: (lockedMs: number) => void,
  ) {}

  /** Resolves to the record's id once it is committed and synced. */
  async append(facts: Facts, contents: Contents): Promise<string> {
    const row = toUnlinkedRow(facts, contents);
    this.pending++;
    try {
      // Before it joins a batch, so that no other record waits for this one to be compressed.
      const packing = this.packer.pack(contents);
      const payloads = packing === undefined ? [] : await packing;
      return await new Promise((resolve, reject) => {
        // On the next tick, so that the other fields of the same request join it.
        if (this.queue.push({ row, payloads, resolve, reject }) === WORTHWHILE_ROWS) {
          process.nextTick(() => this.sendFullBatches());
        }
        this.sendWhenQuiet();
      });
    } finally {
      this.pending--;
    }
  }

  /** Rejects unless records can be written. Callers that come during a check share it. */
  check(): Promise<void> {
    return (this.checking ??= this.committer.check().finally(() => (this.checking = undefined)));
  }

  private sendFullBatches(): void {
    while (this.queue.length >= WORTHWHILE_ROWS && this.batchesInFlight < MAX_BATCHES_IN_FLIGHT) {
      void this.sendBatch();
    }
  }

  /** A short batch goes once the committer is idle and a turn of the event loop has added nothing. */
  private sendWhenQuiet(lengthBefore = 0): void {
    if (this.isWaitingForQuiet || this.batchesInFlight > 0) return;
    this.isWaitingForQuiet = true;
    setImmediate(() => {
      this.isWaitingForQuiet = false;
      const { length } = this.queue;
      if (length === 0 || this.batchesInFlight > 0) return;
      if (length === lengthBefore) void this.sendBatch();
      else this.sendWhenQuiet(length);
    });
  }

  private async sendBatch(): Promise<void> {
    const batch = this.queue.splice(0, MAX_BATCH_ROWS);
    this.batchesInFlight++;
    try {
      const lockedMs = await this.committer.commit(
        batch.map(({ row }) => row),
        batch.flatMap(({ payloads }) => payloads),
      );
      this.appended += batch.length;
      this.onCommit?.(lockedMs);
      for (const { row, resolve } of batch) resolve(row.id);
    } catch (error) {
      // Those behind fail too: each further batch would wait out the same fault in turn.
      for (const { reject } of [...batch, ...this.queue.splice(0)]) reject(error);
    }
    this.batchesInFlight--;
    this.sendFullBatches();
    this.sendWhenQuiet();
  }
}

export function toUnlinkedRow(facts: Facts, contents: Contents): UnlinkedRow {
  return withContents({ version: CURRENT_CODEC.format.version, id: newId(), ...facts }, contents);
}
