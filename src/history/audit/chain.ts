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
import { type ChainHead, GENESIS, type DatedHead, type HistoryRecord } from '../format/record.js';
import { CompactRange } from '../tlog/compact-range.js';
import { leafHash, type TreeNode } from '../tlog/merkle.js';
import { type Checkpoint, isSigned, sequenceOf } from './checkpoint.js';

export interface ChainOptions {
  readonly checkpoint?: Checkpoint | undefined;
  /** This is true for a filtered export, in which gaps are allowed. */
  readonly partial?: boolean | undefined;
}

/**
 * Verifies a hash chain that is fed to it: call `startAt`, `accept` for each record from oldest to
 * newest, and then `finish`. It throws a VerificationError at the first fault. It also rebuilds the
 * Merkle tree from the records alone, and uses constant memory.
 */
export class ChainVerifier {
  prefix: PrunedPrefix = NOTHING_PRUNED;
  checked = 0;
  gaps = 0;
  /** This counts the passed records that the checkpoint covers. It is set once that has matched. */
  covered: number | undefined;
  /** These are the tree nodes that the last record completed, at the heights that are stored. */
  completedNodes: readonly TreeNode[] = [];
  private last: DatedHead = GENESIS;
  private recordsSinceGap = 0;
  /** This is true while a pruned prefix has been read, but no record after it. */
  private endsInPrefix = false;
  /** The tree is undefined after a gap, since it can no longer be computed. */
  private tree: CompactRange | undefined = new CompactRange();

  constructor(readonly options: ChainOptions = {}) {}

  /** The head is the newest record that has passed. */
  get head(): ChainHead | null {
    const { sequence, hash } = this.last;
    return this.checked === 0 ? null : { sequence, hash };
  }

  get nextSequence(): number {
    return this.last.sequence + 1;
  }

  /** Returns the prefix that would replace the records so far, which must have no gap. */
  toPrefix(): PrunedPrefix {
    if (this.tree === undefined) throw new Error('A chain with a gap cannot be pruned.');
    return makePrunedPrefix({ ...this.last, roots: this.tree.roots });
  }

  /** Starts again after this prefix, and forgets any records that have passed. */
  startAt(prefix: PrunedPrefix): void {
    this.checkPrefix(prefix);
    // When a concurrent prune makes the check start again, a checkpoint that has matched need not
    // match again. That of an empty history matches before anything is read, so it does not count.
    const hasMetCheckpoint = this.covered !== undefined && this.last.sequence > 0;
    this.prefix = prefix;
    this.endsInPrefix = prefix !== NOTHING_PRUNED;
    this.checked = this.recordsSinceGap = 0;
    this.last = { ...GENESIS, sequence: prefix.sequence, hash: prefix.hash };
    this.tree = new CompactRange(prefix.sequence, prefix.roots);

    const { checkpoint } = this.options;
    if (hasMetCheckpoint) this.covered = 0;
    else if (checkpoint !== undefined && sequenceOf(checkpoint) < prefix.sequence) {
      throw new VerificationError(
        sequenceOf(checkpoint),
        `The checkpoint is of record ${sequenceOf(checkpoint)}, and those up to ${prefix.sequence} ` +
          'were pruned, so it cannot be checked here. Verify the archive that holds that record.',
      );
    } else this.checkCheckpoint();
  }

  /** An export has a prefix as its first line, or where an archive was joined to the next part. */
  acceptPrefix(prefix: PrunedPrefix): void {
    if (this.last.sequence === 0) this.startAt(prefix);
    else this.checkJoin(prefix);
    this.endsInPrefix = true;
  }

  /** Checks that a prefix in the middle of an export stands for exactly the records before it. */
  private checkJoin(prefix: PrunedPrefix): void {
    const { last, tree } = this;
    this.checkPrefix(prefix);
    if (prefix.sequence < last.sequence) {
      throw fault(
        prefix.sequence + 1,
        `is repeated: a base before it follows record ${last.sequence}`,
      );
    }
    if (prefix.sequence > last.sequence) {
      if (this.options.partial === true) return;
      throw fault(
        this.nextSequence,
        `is missing: the next part starts after record ${prefix.sequence}`,
      );
    }
    if (prefix.hash !== last.hash || (tree && prefix.checksum !== this.toPrefix().checksum)) {
      throw fault(
        last.sequence,
        'does not match the base after it: they are of different histories',
      );
    }
  }

  /** Verifies the next record. `read` and `alsoCheck` may throw an InvalidRecordError for it. */
  accept(read: () => HistoryRecord, alsoCheck: (record: HistoryRecord) => void): HistoryRecord {
    let record: HistoryRecord | undefined;
    try {
      record = read();
      checkHashes(record);
      alsoCheck(record);
    } catch (error) {
      throw error instanceof InvalidRecordError ? this.locateFault(error, record) : error;
    }

    const { hash, entry } = record;
    this.checkLink(record);
    if (entry.sequence > this.nextSequence) {
      this.recordsSinceGap = 0;
      this.tree = undefined;
    }
    this.completedNodes = this.tree?.append(leafHash(hash)) ?? [];
    this.recordsSinceGap++;
    const head = { sequence: entry.sequence, hash, createdAt: entry.createdAt };
    this.checkCheckpoint(head);
    this.last = head;
    this.checked++;
    this.endsInPrefix = false;
    return record;
  }

  finish(): void {
    const { checkpoint, partial } = this.options;
    if (this.endsInPrefix) {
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

  /** `record` is given if it could be read. */
  private locateFault({ message }: InvalidRecordError, record?: HistoryRecord): VerificationError {
    const next = this.nextSequence;
    if (record !== undefined && this.wasRenumbered(record)) {
      return fault(this.last.sequence, 'was inserted: the next one was renumbered to make room');
    }
    if (record !== undefined && this.options.partial === true)
      return fault(record.entry.sequence, message);
    const subject = this.options.partial === true ? 'The next record' : `Record ${next}`;
    return new VerificationError(next, `${subject} ${message}.`);
  }

  /** A record was renumbered if its hash would be valid with the previous sequence. */
  private wasRenumbered({ entry, hash }: HistoryRecord): boolean {
    const { sequence } = this.last;
    return entry.sequence === sequence + 1 && hashEntry({ ...entry, sequence }) === hash;
  }

  private checkPrefix(prefix: PrunedPrefix): void {
    if (isValidPrefix(prefix)) return;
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
      // The gap is counted even if it is a fault, so that the command can then suggest --partial.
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
      // Both hashes are valid, so either record may be the rewritten one. The earlier is named.
      throw fault(
        last.sequence,
        `or the next was rewritten: record ${sequence} does not link to it`,
      );
    }
    if (createdAt < last.createdAt) throw fault(sequence, 'is dated before the record before it');
  }

  /** Compares the checkpoint with the chain, if this head is the checkpoint's last record. */
  private checkCheckpoint({ sequence, hash }: ChainHead = this.last): void {
    const { checkpoint } = this.options;
    if (checkpoint === undefined || sequenceOf(checkpoint) !== sequence) return;
    const [expected, found] = isSigned(checkpoint)
      ? [checkpoint.root, this.tree?.root]
      : [checkpoint.hash, hash];
    if (found === undefined) return;
    if (found !== expected) {
      throw fault(
        sequence,
        'does not match the checkpoint: the history was rewritten at or before it',
      );
    }
    this.covered = this.recordsSinceGap;
  }
}

function fault(sequence: number, predicate: string): VerificationError {
  return new VerificationError(sequence, `Record ${sequence} ${predicate}.`);
}
