import { randomBytes } from 'node:crypto';
import { isTransient } from '../../errors.js';
import { oncePerObject } from '../../memo.js';
import { type Attempt, conflictsWith } from '../attempts.js';
import type { Payload } from '../entities/payload.js';
import { formatInteger } from '../../notation/text.js';
import { AppendRefusedError, ReplacedError } from '../errors.js';
import { errorCodeIn } from '../filter.js';
import { CanonicalText } from '../format/canonical-json.js';
import { isKeyedRequestId, newId } from '../format/ids.js';
import { hashEntry, makeRequest } from '../format/line.js';
import {
  type ChainHead,
  type RecordContents,
  type Entry,
  GENESIS,
  type DatedHead,
  MAX_SEQUENCE,
  VERSION,
} from '../format/record.js';
import { growTree, tilesIn } from '../store/grow-tree.js';
import { PayloadPacker } from '../store/payload.js';
import { type ComputationRow, toRow } from '../store/row.js';
import type { HistoryStore } from '../store/store.js';
import type { Transaction } from '../store/transaction.js';
import type { PendingRecord, PendingRequest, ChainPosition } from './pending-record.js';

export interface Commit {
  /** This has each record's id, or null for a retry that was dropped (see `conflictsWith`). */
  readonly ids: (string | null)[];
  readonly head: ChainHead;
  readonly lockedMs: number;
}

/** A committer stores batches. It is a ChainWriter, or a proxy for one on another thread. */
export interface Committer {
  /** Resolves once the records are on disk. */
  commit(pending: readonly PendingRecord[]): Promise<Commit>;
  /** Rejects with a StorageError unless records can be written. */
  check(): Promise<void>;
}

interface UnlinkedRecord extends RecordContents {
  readonly entry: Omit<Entry, ChainPosition>;
}

/**
 * The write probe is a throwaway payload, committed to see whether the disk has room. No text has
 * this hash, so no record can refer to it.
 */
const PROBE_HASH = GENESIS.hash;
/** The probe is about the size of a one-record commit. A larger one could itself fill the disk. */
const PROBE_BYTES = 32 * 1024;

/** A clock may lag the newest record's time, since servers' clocks differ and may be set back. */
const MAX_CLOCK_LAG_MS = 3_600_000;

/** Hashes pending records, links them to the chain, and stores each batch in a transaction. */
export class ChainWriter implements Committer {
  private readonly packer = new PayloadPacker();
  private lastSeenHead: ChainHead = GENESIS;
  private didLastWriteSucceed = false;

  constructor(private readonly store: HistoryStore) {}

  async commit(pending: readonly PendingRecord[]): Promise<Commit> {
    // Records are hashed and compressed before the lock is taken, so that no other batch waits.
    const records = hashRecords(pending);
    const packed = await Promise.all(
      records.map((record) => Promise.all(this.packer.pack(record))),
    );
    return this.append(records, packed);
  }

  async check(): Promise<void> {
    // An empty transaction succeeds even on a full disk. So at first, and after a failure, the
    // check commits real bytes.
    const probe = this.didLastWriteSucceed
      ? []
      : [{ hash: PROBE_HASH, content: randomBytes(PROBE_BYTES) }];
    await this.append([], [], probe);
    if (probe.length > 0)
      await this.write((transaction) => transaction.deletePayloads([PROBE_HASH]));
  }

  /** `packed[i]` has the compressed texts of `records[i]`. */
  private async append(
    records: readonly UnlinkedRecord[],
    packed: readonly Payload[][],
    probe: readonly Payload[] = [],
  ): Promise<Commit> {
    let lockedAt = 0;
    const commit = await this.write(async (transaction) => {
      lockedAt = performance.now();
      // The head is read under the lock, since another process may have appended.
      let head = await transaction.head();
      await this.checkNotReplaced(transaction, head);
      const ids = await idsUnlessConflicting(records, transaction);
      const isNew = (_: unknown, at: number): boolean => ids[at] !== null;
      const createdAt = nextCreatedAt(head);
      checkSequenceLimit(head, ids.filter(isNew).length);
      await transaction.append(
        records.filter(isNew).map((record) => (head = link(record, head, createdAt))),
        [...packed.filter(isNew).flat(), ...probe],
      );
      // The Merkle tree has a new node to store only when a tile of 256 records fills up.
      if (tilesIn(head.sequence) > tilesIn(this.lastSeenHead.sequence))
        await growTree(transaction, head.sequence);
      return { ids, head: { sequence: head.sequence, hash: head.hash } };
    });
    this.lastSeenHead = commit.head;
    return { ...commit, lockedMs: performance.now() - lockedAt };
  }

  private async write<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    const writing = this.store.write(work);
    this.didLastWriteSucceed = await writing.then(() => true).catch(() => false);
    return writing;
  }

  /** Appending to an older copy, or to another history, would give out sequence numbers twice. */
  private async checkNotReplaced(transaction: Transaction, head: DatedHead): Promise<void> {
    const { sequence, hash } = this.lastSeenHead;
    if (head.hash === hash || sequence === 0 || (await transaction.holds(this.lastSeenHead)))
      return;
    throw new ReplacedError(
      'write to',
      this.store.location,
      `it no longer holds record ${sequence}`,
    );
  }
}

/** Returns the current time, or the newest record's if later, so that time never runs backwards. */
function nextCreatedAt({ sequence, createdAt }: DatedHead): number {
  const now = Date.now();
  if (createdAt - now <= MAX_CLOCK_LAG_MS) return Math.max(now, createdAt);
  throw new AppendRefusedError(
    `Nothing can be recorded: record ${sequence} is dated ${new Date(createdAt).toISOString()}, ` +
      `over an hour ahead of the server's clock, which says ${new Date(now).toISOString()}. ` +
      'The operator must set the clock, or restore the history without the misdated records.',
  );
}

/** Throws unless `count` more records fit. A health check has none, but needs room for one. */
function checkSequenceLimit({ sequence }: DatedHead, count: number): void {
  if (sequence + Math.max(count, 1) <= MAX_SEQUENCE) return;
  throw new AppendRefusedError(
    `Nothing can be recorded: a history ends at record ${formatInteger(MAX_SEQUENCE)}, ` +
      `and this one has reached ${formatInteger(sequence)}. The operator must start a new one.`,
  );
}

async function idsUnlessConflicting(
  records: readonly UnlinkedRecord[],
  transaction: Transaction,
): Promise<Commit['ids']> {
  const keyed = new Set(
    records.map(({ request }) => request.names.requestId).filter(isKeyedRequestId),
  );
  const attempts: Attempt[] = keyed.size === 0 ? [] : await transaction.lastAttempts([...keyed]);
  return records.map(({ entry: { id, requestHash, responseKey }, outcome, request }) => {
    const { requestId } = request.names;
    if (!keyed.has(requestId)) return id;
    const errorCode = errorCodeIn(outcome.json);
    const attempt = { requestId, requestHash, responseKey, isFinal: !isTransient(errorCode) };
    if (attempts.some((earlier) => conflictsWith(earlier, attempt))) return null;
    attempts.push(attempt);
    return id;
  });
}

/** A text or request that several records share is hashed only once. */
export function hashRecords(pending: readonly PendingRecord[]): UnlinkedRecord[] {
  // A CanonicalText arrives from another thread as a plain object, so it is built again.
  const textOf = oncePerObject(({ json }: CanonicalText) => new CanonicalText(json));
  const requestOf = oncePerObject(({ names, document, variables }: PendingRequest) =>
    makeRequest(names, textOf(document), textOf(variables)),
  );
  return pending.map((record) => {
    const [input, outcome] = [textOf(record.input), textOf(record.outcome)];
    const request = requestOf(record.request);
    const entry: UnlinkedRecord['entry'] = {
      version: VERSION,
      id: newId(),
      caller: request.names.caller,
      inputHash: input.hash,
      outcomeHash: outcome.hash,
      requestHash: request.text.hash,
      ...record.fields,
    };
    return { entry, input, outcome, request };
  });
}

export function link(
  record: UnlinkedRecord,
  previous: DatedHead,
  createdAt: number,
): ComputationRow {
  const { input, outcome, request } = record;
  const entry = {
    sequence: previous.sequence + 1,
    previousHash: previous.hash,
    createdAt,
    ...record.entry,
  };
  return toRow({ entry, hash: hashEntry(entry), input, outcome, request });
}
