import { setImmediate as nextTurn } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import { newId } from './ids.js';
import {
  type Contents,
  type Entry,
  type Facts,
  FORMAT_VERSION,
  GENESIS_HASH,
  hashEntry,
} from './record.js';
import { largeTexts, toRow } from './row.js';
import type { Database } from './storage/database.js';
import type { ComputationRow, PayloadRow } from './storage/entities.js';
import { type Head, insertRecords, MAX_ROWS_PER_INSERT, readHead } from './storage/tables.js';
import { PayloadPacker } from './stored-text.js';

export interface Draft extends Facts, Contents {}

/** Told how long each batch held the write lock. */
export type CommitListener = (lockedMs: number) => void;

interface Waiting {
  readonly draft: Draft;
  readonly payloads: readonly PayloadRow[];
  readonly resolve: (row: ComputationRow) => void;
  readonly reject: (error: unknown) => void;
}

export const BEFORE_FIRST: Head = { sequence: 0, hash: GENESIS_HASH, createdAt: 0 };

/**
 * The one way a record is made. Whatever arrives while a commit is under way shares the next one,
 * so the cost of a sync is spread over the load that there is.
 */
export class HistoryWriter {
  private readonly packer = new PayloadPacker();
  private readonly queue: Waiting[] = [];
  private draining = false;

  constructor(
    private readonly database: Database,
    private readonly onCommit?: CommitListener,
  ) {}

  /** Resolves once the record is committed and synced; rejects with a StorageError otherwise. */
  async append(draft: Draft): Promise<ComputationRow> {
    const large = largeTexts(draft);
    const payloads =
      large.length === 0 ? [] : await Promise.all(large.map((text) => this.packer.pack(text)));
    return new Promise((resolve, reject) => {
      this.queue.push({ draft, payloads, resolve, reject });
      if (!this.draining) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.draining = true;
    while (this.queue.length > 0) {
      // Lets the requests that have already arrived join this batch.
      await nextTurn();
      const batch = this.queue.splice(0, MAX_ROWS_PER_INSERT);
      try {
        let lockedAt = 0;
        const rows = await this.database.write((manager) => {
          lockedAt = performance.now();
          return this.extendChain(manager, batch);
        });
        this.onCommit?.(performance.now() - lockedAt);
        rows.forEach((row, index) => batch[index]?.resolve(row));
      } catch (error) {
        // Those behind fail too: each further batch would wait out the same fault in turn.
        for (const { reject } of [...batch, ...this.queue.splice(0)]) reject(error);
      }
    }
    this.draining = false;
  }

  private async extendChain(manager: EntityManager, batch: Waiting[]): Promise<ComputationRow[]> {
    // Read under the lock, since another process may have appended.
    let head = (await readHead(manager)) ?? BEFORE_FIRST;
    const createdAt = Math.max(Date.now(), head.createdAt);
    const rows = batch.map(({ draft }) => (head = seal(draft, head, createdAt)));
    await insertRecords(
      manager,
      rows,
      batch.flatMap(({ payloads }) => payloads),
    );
    return rows;
  }
}

/** Gives a draft its place in the chain, after `previous`. */
export function seal(draft: Draft, previous: Head, createdAt: number): ComputationRow {
  const { input, outcome, request } = draft;
  const entry: Entry = {
    version: FORMAT_VERSION,
    sequence: previous.sequence + 1,
    id: newId(),
    previousHash: previous.hash,
    createdAt,
    kind: draft.kind,
    status: draft.status,
    durationMs: draft.durationMs,
    solverVersion: draft.solverVersion,
    responseKey: draft.responseKey,
    replayOf: draft.replayOf,
    replayOutcome: draft.replayOutcome,
    caller: request.caller,
    inputSummary: draft.inputSummary.toWellFormed(),
    summary: draft.summary?.toWellFormed() ?? null,
    inputHash: input.hash,
    outcomeHash: outcome.hash,
    requestHash: request.text.hash,
  };
  return toRow({ entry, hash: hashEntry(entry), input, outcome, request });
}
