import { InvalidRecordError, VerificationError } from '../errors.js';
import { codecOf } from '../format/codec.js';
import { GENESIS, type Head, type HistoryRecord } from '../format/record.js';

export interface Checkpoint {
  readonly sequence: number;
  readonly hash: string;
}

export interface ChainOptions {
  /** A record that must be part of the chain. */
  readonly checkpoint?: Checkpoint | undefined;
  /** The records are a filtered export, so gaps are no fault. */
  readonly partial?: boolean | undefined;
}

/** Follows records from oldest to newest, in constant memory, and throws at the first fault. */
export class Chain {
  checked = 0;
  private last: Head = GENESIS;
  private metCheckpoint = false;

  constructor(private readonly options: ChainOptions = {}) {}

  /** The newest record that has passed. */
  get head(): Checkpoint | null {
    const { sequence, hash } = this.last;
    return this.checked === 0 ? null : { sequence, hash };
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

    const head = {
      sequence: record.entry.sequence,
      hash: record.hash,
      createdAt: record.entry.createdAt,
    };
    this.checkLink(record);
    this.checkCheckpoint(head);
    this.last = head;
    this.checked++;
    return record;
  }

  /** Names what stands next, which is `record` if that could be read. */
  private blame({ message }: InvalidRecordError, record?: HistoryRecord): VerificationError {
    const next = this.last.sequence + 1;
    if (record !== undefined && this.wasPushedAlong(record)) {
      return fault(this.last.sequence, 'was inserted: the next one was renumbered to make room');
    }
    if (record !== undefined && this.options.partial === true)
      return fault(record.entry.sequence, message);
    const subject = this.options.partial === true ? 'The next record' : `Record ${next}`;
    return new VerificationError(next, `${subject} ${message}.`);
  }

  /** Call after the last record. */
  finish(): void {
    const { checkpoint, partial } = this.options;
    if (checkpoint === undefined || this.metCheckpoint) return;
    throw partial === true
      ? fault(checkpoint.sequence, 'is the checkpoint, but is not in this export')
      : fault(
          this.last.sequence + 1,
          `is missing: the history ends before it, but the checkpoint is of record ${checkpoint.sequence}`,
        );
  }

  /** Whether the record would be sound in the place of the last one. */
  private wasPushedAlong({ entry, hash }: HistoryRecord): boolean {
    const { sequence } = this.last;
    return entry.sequence === sequence + 1 && codecOf(entry).hash({ ...entry, sequence }) === hash;
  }

  private checkLink({ entry: { sequence, previousHash, createdAt } }: HistoryRecord): void {
    const { last } = this;
    if (sequence <= last.sequence) {
      throw fault(sequence, `is repeated or out of order: it stands after record ${last.sequence}`);
    }
    if (sequence > last.sequence + 1) {
      if (this.options.partial !== true) {
        throw fault(
          last.sequence + 1,
          `is missing or out of order: record ${sequence} is in its place`,
        );
      }
    } else if (previousHash !== last.hash) {
      // Each is sound in itself, so the chain cannot tell which was rewritten. Name the earlier.
      throw last === GENESIS
        ? fault(sequence, 'was rewritten: it links to a record before it')
        : fault(last.sequence, `or the next was rewritten: record ${sequence} does not link to it`);
    }
    if (createdAt < last.createdAt) throw fault(sequence, 'is dated before the record before it');
  }

  private checkCheckpoint({ sequence, hash }: Checkpoint): void {
    const { checkpoint } = this.options;
    if (checkpoint?.sequence !== sequence) return;
    if (checkpoint.hash !== hash) {
      throw fault(
        sequence,
        'does not match the checkpoint: the history was rewritten at or before it',
      );
    }
    this.metCheckpoint = true;
  }
}

function checkHashes({ entry, hash, input, outcome, request }: HistoryRecord): void {
  const ensure = (holds: boolean, otherwise: string): void => {
    if (!holds) throw InvalidRecordError.changed(otherwise);
  };
  ensure(codecOf(entry).hash(entry) === hash, 'its entry does not match its hash');
  ensure(input.hash === entry.inputHash, 'its input does not match inputHash');
  ensure(outcome.hash === entry.outcomeHash, 'its outcome does not match outcomeHash');
  ensure(request.text.hash === entry.requestHash, 'its request does not match requestHash');
  ensure(request.names.caller === entry.caller, 'its entry and request name different callers');
}

function fault(sequence: number, predicate: string): VerificationError {
  return new VerificationError(sequence, `Record ${sequence} ${predicate}.`);
}

/** Undefined unless it could be a record's. */
export function parseCheckpoint(sequence: number, hash: string): Checkpoint | undefined {
  const isValid = Number.isSafeInteger(sequence) && sequence >= 1 && /^[0-9a-f]{64}$/i.test(hash);
  return isValid ? { sequence, hash: hash.toLowerCase() } : undefined;
}
