import { plural } from '../../notation/text.js';
import { InvalidRecordError, VerificationError } from '../errors.js';
import {
  type PrunedPrefix,
  isValidPrefix,
  makePrunedPrefix,
  NOTHING_PRUNED,
} from '../format/pruned-prefix.js';
import { checkHashes } from '../format/digests.js';
import { hashEntry } from '../format/line.js';
import { type ChainHead, GENESIS, type Head, type HistoryRecord } from '../format/record.js';
import { CompactRange } from '../tlog/compact-range.js';
import { leafHash, type TreeNode } from '../tlog/merkle.js';
import { type Checkpoint, isSigned, sequenceOf } from './checkpoint.js';

export interface ChainOptions {
  /** What the history must still agree with. */
  readonly checkpoint?: Checkpoint | undefined;
  /** The records are a filtered export, so gaps are no fault. */
  readonly partial?: boolean | undefined;
}

/**
 * Follows records from oldest to newest, in constant memory, and throws at the first fault.
 * It builds their tree as it goes, from the records alone.
 */
export class Chain {
  /** What stands before the first record. */
  base: PrunedPrefix = NOTHING_PRUNED;
  checked = 0;
  gaps = 0;
  /** How many of the records that passed are bound to the checkpoint. Undefined until it is met. */
  covered: number | undefined;
  /** The nodes to store that the last record completed. */
  completedNodes: readonly TreeNode[] = [];
  private last: Head = GENESIS;
  /** How many records lead up to the last without a gap. */
  private unbroken = 0;
  private endsInBase = false;
  /** Unknown after a gap. */
  private tree: CompactRange | undefined = new CompactRange();

  constructor(readonly options: ChainOptions = {}) {}

  /** The newest record that has passed. */
  get head(): ChainHead | null {
    const { sequence, hash } = this.last;
    return this.checked === 0 ? null : { sequence, hash };
  }

  get nextSequence(): number {
    return this.last.sequence + 1;
  }

  /** What would stand in the place of all that has passed. There must have been no gap. */
  toBase(): PrunedPrefix {
    if (this.tree === undefined) throw new Error('A chain with a gap has no base.');
    return makePrunedPrefix({ ...this.last, roots: this.tree.roots });
  }

  /** Begins after this base, and forgets any records that have passed. */
  startAt(base: PrunedPrefix): void {
    this.checkSound(base);
    // The checkpoint of an empty history is met before anything is read, and that does not count.
    const hasMetCheckpoint = this.covered !== undefined && this.last.sequence > 0;
    this.base = base;
    this.endsInBase = base !== NOTHING_PRUNED;
    this.checked = this.unbroken = 0;
    this.last = { ...GENESIS, sequence: base.sequence, hash: base.hash };
    this.tree = new CompactRange(base.sequence, base.roots);

    const { checkpoint } = this.options;
    if (hasMetCheckpoint) this.covered = 0;
    else if (checkpoint !== undefined && sequenceOf(checkpoint) < base.sequence) {
      throw new VerificationError(
        sequenceOf(checkpoint),
        `The checkpoint is of record ${sequenceOf(checkpoint)}, and those up to ${base.sequence} ` +
          'were pruned, so it cannot be checked here. Verify the archive that holds that record.',
      );
    } else this.checkCheckpoint();
  }

  /** Takes the base line of an export. One that follows records joins an archive to what came next. */
  acceptBase(base: PrunedPrefix): void {
    if (this.last.sequence === 0) this.startAt(base);
    else this.checkJoin(base);
    this.endsInBase = true;
  }

  private checkJoin(base: PrunedPrefix): void {
    const { last, tree } = this;
    this.checkSound(base);
    if (base.sequence < last.sequence) {
      throw fault(
        base.sequence + 1,
        `is repeated: a base before it follows record ${last.sequence}`,
      );
    }
    if (base.sequence > last.sequence) {
      if (this.options.partial === true) return;
      throw fault(
        this.nextSequence,
        `is missing: the next part starts after record ${base.sequence}`,
      );
    }
    if (base.hash !== last.hash || (tree && base.checksum !== this.toBase().checksum)) {
      throw fault(
        last.sequence,
        'does not match the base after it: they are of different histories',
      );
    }
  }

  /** Takes the next record. An InvalidRecordError from `read` or `alsoCheck` is its fault too. */
  accept(read: () => HistoryRecord, alsoCheck: (record: HistoryRecord) => void): HistoryRecord {
    let record: HistoryRecord | undefined;
    try {
      record = read();
      checkHashes(record);
      alsoCheck(record);
    } catch (error) {
      throw error instanceof InvalidRecordError ? this.blame(error, record) : error;
    }

    const { hash, entry } = record;
    this.checkLink(record);
    if (entry.sequence > this.nextSequence) {
      this.unbroken = 0;
      this.tree = undefined;
    }
    this.completedNodes = this.tree?.append(leafHash(hash)) ?? [];
    this.unbroken++;
    const head = { sequence: entry.sequence, hash, createdAt: entry.createdAt };
    this.checkCheckpoint(head);
    this.last = head;
    this.checked++;
    this.endsInBase = false;
    return record;
  }

  /** Call after the last record. */
  finish(): void {
    const { checkpoint, partial } = this.options;
    if (this.endsInBase) {
      throw fault(this.nextSequence, 'is missing: pruning always keeps the newest record');
    }
    if (checkpoint === undefined) return;
    if (partial === true && isSigned(checkpoint) && (this.covered ?? 0) < this.checked) {
      throw new VerificationError(
        this.last.sequence,
        `The signed checkpoint covers ${this.covered ?? 0} of ${plural(this.checked, 'record')}, ` +
          `in an export with ${plural(this.gaps, 'gap')}. It can cover only an unbroken run from ` +
          `the start to record ${checkpoint.size}. To prove single records, use their receipts.`,
      );
    }
    if (this.covered !== undefined) return;
    throw partial === true
      ? fault(sequenceOf(checkpoint), 'is the checkpoint, but is not in this export')
      : fault(
          this.nextSequence,
          `is missing: the history ends before it, but the checkpoint is of record ${sequenceOf(checkpoint)}`,
        );
  }

  /** Names what stands next, which is `record` if that could be read. */
  private blame({ message }: InvalidRecordError, record?: HistoryRecord): VerificationError {
    const next = this.nextSequence;
    if (record !== undefined && this.wasPushedAlong(record)) {
      return fault(this.last.sequence, 'was inserted: the next one was renumbered to make room');
    }
    if (record !== undefined && this.options.partial === true)
      return fault(record.entry.sequence, message);
    const subject = this.options.partial === true ? 'The next record' : `Record ${next}`;
    return new VerificationError(next, `${subject} ${message}.`);
  }

  /** Whether the record would be sound in the place of the last one. */
  private wasPushedAlong({ entry, hash }: HistoryRecord): boolean {
    const { sequence } = this.last;
    return entry.sequence === sequence + 1 && hashEntry({ ...entry, sequence }) === hash;
  }

  private checkSound(base: PrunedPrefix): void {
    if (isValidPrefix(base)) return;
    throw new VerificationError(
      this.last.sequence,
      'The base was changed: it does not match its checksum.',
    );
  }

  private checkLink({ entry: { sequence, previousHash, createdAt } }: HistoryRecord): void {
    const { last } = this;
    if (sequence <= last.sequence) {
      throw fault(sequence, `is repeated or out of order: it stands after record ${last.sequence}`);
    }
    if (sequence > last.sequence + 1) {
      // Counted even if it is a fault, so that the caller can tell that fault from others.
      this.gaps++;
      if (this.options.partial !== true) {
        throw fault(
          last.sequence + 1,
          `is missing or out of order: record ${sequence} is in its place`,
        );
      }
    } else if (previousHash !== last.hash) {
      if (last.sequence === 0)
        throw fault(sequence, 'was rewritten: it links to a record before it');
      if (this.checked === 0) throw fault(sequence, 'or the base was rewritten: they do not link');
      // Each is sound in itself, so the chain cannot tell which was rewritten. Name the earlier.
      throw fault(
        last.sequence,
        `or the next was rewritten: record ${sequence} does not link to it`,
      );
    }
    if (createdAt < last.createdAt) throw fault(sequence, 'is dated before the record before it');
  }

  private checkCheckpoint({ sequence, hash }: ChainHead = this.last): void {
    const { checkpoint } = this.options;
    if (checkpoint === undefined || sequenceOf(checkpoint) !== sequence) return;
    const [kept, found] = isSigned(checkpoint)
      ? [checkpoint.root, this.tree?.root]
      : [checkpoint.hash, hash];
    if (found === undefined) return;
    if (found !== kept) {
      throw fault(
        sequence,
        'does not match the checkpoint: the history was rewritten at or before it',
      );
    }
    this.covered = this.unbroken;
  }
}

function fault(sequence: number, predicate: string): VerificationError {
  return new VerificationError(sequence, `Record ${sequence} ${predicate}.`);
}
