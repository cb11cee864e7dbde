import { randomBytes } from 'node:crypto';
import { oncePerObject } from '../../memo.js';
import { type Attempt, isFinalOutcome, conflictsWith } from '../attempts.js';
import type { Payload } from '../entities/payload.js';
import { grouped } from '../../notation/text.js';
import { AppendRefusedError, ReplacedError } from '../errors.js';
import { CanonicalText } from '../format/canonical-json.js';
import { isKeyed, newId } from '../format/ids.js';
import { hashEntry, makeRequest } from '../format/line.js';
import {
  type ChainHead,
  type Contents,
  type Entry,
  GENESIS,
  type Head,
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
  /** Each pending record has its id here, or null if it conflicts with an earlier attempt. */
  readonly ids: (string | null)[];
  /** This is the newest record after the commit. */
  readonly head: ChainHead;
  /** The write lock was held for this long. */
  readonly lockedMs: number;
}

/** A committer stores batches. It is a ChainWriter, or a proxy for one on another thread. */
export interface Committer {
  /** Resolves once the records are on disk. */
  commit(pending: readonly PendingRecord[]): Promise<Commit>;
  /** Rejects with a StorageError unless records can be written. */
  check(): Promise<void>;
}

/** An unlinked record is complete except for its position in the chain. */
interface Unlinked extends Contents {
  readonly entry: Omit<Entry, ChainPosition>;
}

/** The write probe is a payload with this hash. No text has it, so no record can refer to it. */
const PROBE_HASH = GENESIS.hash;
/** The probe is about the size of a one-record commit. A larger one could itself fill the disk. */
const PROBE_BYTES = 32 * 1024;

/** Clocks of servers that share a history differ a little, and a clock may be set back. */
const MAX_CLOCK_LAG_MS = 3_600_000;

/** Hashes pending records, links them to the chain, and stores each batch in a transaction. */
export class ChainWriter implements Committer {
  private readonly packer = new PayloadPacker();
  private newest: ChainHead = GENESIS;
  private isKnownToWork = false;

  constructor(private readonly store: HistoryStore) {}

  async commit(pending: readonly PendingRecord[]): Promise<Commit> {
    // Hashing and compressing come before the lock, and so hold up no other batch.
    const records = hashRecords(pending);
    const packed = await Promise.all(
      records.map((record) => Promise.all(this.packer.pack(record))),
    );
    return this.append(records, packed);
  }

  async check(): Promise<void> {
    // An empty transaction succeeds on a full disk, so a write probe commits real bytes.
    const probe = this.isKnownToWork
      ? []
      : [{ hash: PROBE_HASH, content: randomBytes(PROBE_BYTES) }];
    await this.append([], [], probe);
    if (probe.length > 0)
      await this.write((transaction) => transaction.deletePayloads([PROBE_HASH]));
  }

  /** `packed` has the payloads of each record. */
  private async append(
    records: readonly Unlinked[],
    packed: readonly Payload[][],
    probe: readonly Payload[] = [],
  ): Promise<Commit> {
    let lockedAt = 0;
    const commit = await this.write(async (transaction) => {
      lockedAt = performance.now();
      // The head is read under the lock, since another process may have appended.
      let head = await transaction.head();
      await this.checkContinues(transaction, head);
      const ids = await idsOfNew(records, transaction);
      const isNew = (_: unknown, at: number): boolean => ids[at] !== null;
      const createdAt = timeAfter(head);
      checkRoom(head, ids.filter(isNew).length);
      await transaction.append(
        records.filter(isNew).map((record) => (head = link(record, head, createdAt))),
        [...packed.filter(isNew).flat(), ...probe],
      );
      if (tilesIn(head.sequence) > tilesIn(this.newest.sequence))
        await growTree(transaction, head.sequence);
      return { ids, head: { sequence: head.sequence, hash: head.hash } };
    });
    this.newest = commit.head;
    return { ...commit, lockedMs: performance.now() - lockedAt };
  }

  private async write<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    const writing = this.store.write(work);
    this.isKnownToWork = await writing.then(() => true).catch(() => false);
    return writing;
  }

  /** Appending to an older copy, or to another history, would give out sequence numbers twice. */
  private async checkContinues(transaction: Transaction, head: Head): Promise<void> {
    const { sequence, hash } = this.newest;
    if (head.hash === hash || sequence === 0 || (await transaction.holds(this.newest))) return;
    throw new ReplacedError(
      'write to',
      this.store.location,
      `it no longer holds record ${sequence}`,
    );
  }
}

/** Time never runs backwards along the chain, so a slow clock takes the newest record's time. */
function timeAfter({ sequence, createdAt }: Head): number {
  const now = Date.now();
  if (createdAt - now <= MAX_CLOCK_LAG_MS) return Math.max(now, createdAt);
  throw new AppendRefusedError(
    `Nothing can be recorded: record ${sequence} is dated ${new Date(createdAt).toISOString()}, ` +
      `over an hour ahead of the server's clock, which says ${new Date(now).toISOString()}. ` +
      'The operator must set the clock, or else restore the history up to its last true date.',
  );
}

/** A health check appends no record, but still needs room for one. */
function checkRoom({ sequence }: Head, count: number): void {
  if (sequence + Math.max(count, 1) <= MAX_SEQUENCE) return;
  throw new AppendRefusedError(
    `Nothing can be recorded: a history ends at record ${grouped(MAX_SEQUENCE)}, and this one has ` +
      `reached ${grouped(sequence)}. The operator must start a new one.`,
  );
}

/** Returns each record's id, or null if it conflicts with a stored or batched attempt. */
async function idsOfNew(
  records: readonly Unlinked[],
  transaction: Transaction,
): Promise<Commit['ids']> {
  const keyed = new Set(records.map(({ request }) => request.names.requestId).filter(isKeyed));
  const attempts: Attempt[] = keyed.size === 0 ? [] : await transaction.lastAttempts([...keyed]);
  return records.map(({ entry: { id, requestHash, responseKey }, outcome, request }) => {
    const { requestId } = request.names;
    if (!keyed.has(requestId)) return id;
    const attempt = { requestId, requestHash, responseKey, isFinal: isFinalOutcome(outcome.json) };
    if (attempts.some((earlier) => conflictsWith(earlier, attempt))) return null;
    attempts.push(attempt);
    return id;
  });
}

/** Hashes shared texts only once. It rebuilds them, since they lose their class between threads. */
export function hashRecords(pending: readonly PendingRecord[]): Unlinked[] {
  const textOf = oncePerObject(({ json }: CanonicalText) => new CanonicalText(json));
  const requestOf = oncePerObject(({ names, document, variables }: PendingRequest) =>
    makeRequest(names, textOf(document), textOf(variables)),
  );
  return pending.map((record) => {
    const [input, outcome] = [textOf(record.input), textOf(record.outcome)];
    const request = requestOf(record.request);
    const entry: Unlinked['entry'] = {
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

/** Gives a record its position in the chain, after `previous`. */
export function link(record: Unlinked, previous: Head, createdAt: number): ComputationRow {
  const { input, outcome, request } = record;
  const entry = {
    sequence: previous.sequence + 1,
    previousHash: previous.hash,
    createdAt,
    ...record.entry,
  };
  return toRow({ entry, hash: hashEntry(entry), input, outcome, request });
}
