import { type Entry, GENESIS_HASH, hashEntry, type HistoryRecord } from '../record.js';
import { Fault, Flaw } from './fault.js';
import { checkRecord, parseLine } from './parse-line.js';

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

type Link = Checkpoint & Pick<Entry, 'previousHash' | 'createdAt'>;

const ORIGIN: Link = { sequence: 0, hash: GENESIS_HASH, previousHash: '', createdAt: -Infinity };

/** Follows records from oldest to newest, in constant memory, and throws a Fault at the first. */
export class Chain {
  checked = 0;
  private last = ORIGIN;
  private metCheckpoint = false;

  constructor(private readonly options: ChainOptions = {}) {}

  /** The newest record that has passed. */
  get head(): Checkpoint | null {
    const { sequence, hash } = this.last;
    return this.checked === 0 ? null : { sequence, hash };
  }

  /** `alsoCheck` may throw a Flaw, which then counts as the record's own. */
  accept(line: string, alsoCheck?: (record: HistoryRecord) => void): HistoryRecord {
    let record: HistoryRecord | undefined;
    try {
      record = parseLine(line);
      checkRecord(record, line);
      alsoCheck?.(record);
    } catch (error) {
      throw error instanceof Flaw ? this.blame(error, record) : error;
    }

    const { sequence, previousHash, createdAt } = record.entry;
    const link = { sequence, hash: record.hash, previousHash, createdAt };
    this.checkLink(link);
    this.checkCheckpoint(link);
    this.last = link;
    this.checked++;
    return record;
  }

  /** The fault for a flaw in what stands next, which is `record` if it could be read. */
  blame(flaw: Flaw, record?: HistoryRecord): Fault {
    const next = this.last.sequence + 1;
    if (record !== undefined && this.wasPushedAlong(record)) {
      return fault(this.last.sequence, 'was inserted: the next one was renumbered to make room');
    }
    if (record !== undefined && this.options.partial === true)
      return fault(record.entry.sequence, flaw.message);
    const subject = this.options.partial === true ? 'The next record' : `Record ${next}`;
    return new Fault(next, `${subject} ${flaw.message}.`);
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
    return entry.sequence === sequence + 1 && hashEntry({ ...entry, sequence }) === hash;
  }

  private checkLink({ sequence, previousHash, createdAt }: Link): void {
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
      throw last === ORIGIN
        ? fault(sequence, 'was rewritten: it links to a record before it')
        : fault(last.sequence, `or the next was rewritten: record ${sequence} does not link to it`);
    }
    if (createdAt < last.createdAt) throw fault(sequence, 'is dated before the record before it');
  }

  private checkCheckpoint({ sequence, hash }: Link): void {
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

function fault(sequence: number, predicate: string): Fault {
  return new Fault(sequence, `Record ${sequence} ${predicate}.`);
}

/** Undefined unless it could be a record's. */
export function parseCheckpoint(sequence: number, hash: string): Checkpoint | undefined {
  const isValid = Number.isSafeInteger(sequence) && sequence >= 1 && /^[0-9a-f]{64}$/i.test(hash);
  return isValid ? { sequence, hash: hash.toLowerCase() } : undefined;
}
