import { setImmediate as nextTurn } from 'node:timers/promises';
import { WEIGHTS } from '../../admission/budget.js';
import type { RequestScope } from '../../admission/request-scope.js';
import { ApiError } from '../../errors.js';
import { DamageError, readingRecord } from '../../history/errors.js';
import { CanonicalText, type Json } from '../../history/format/canonical-json.js';
import { parseJson } from '../../history/format/parse.js';
import type { ComputationRow, TextColumn } from '../../history/store/row.js';
import type { HistoryStore } from '../../history/store/store.js';
import {
  parseReference,
  type Payloads,
  storedBytes,
  type StoredText,
} from '../../history/store/stored-text.js';
import { oncePerObject } from '../../memo.js';
import { LazyText } from '../cost.js';

/** A batch is read by one query, and is full once it has this many texts or bytes. */
const FULL_BATCH = { texts: 400, bytes: 2 ** 20 };

interface Batch {
  readonly references: StoredText[];
  bytes: number;
  readonly payloads: Promise<Payloads>;
}

/**
 * TextReader reads one request's long texts in batches. No batch is kept, so a field is charged
 * only for what it returns. DataLoader is not used, since it would hold on to its last batch.
 */
export class TextReader {
  private openBatch: Batch | undefined;
  private readonly loading = new Map<StoredText, Promise<Payloads>>();

  constructor(
    private readonly store: HistoryStore,
    private readonly scope: RequestScope,
  ) {}

  async read(row: ComputationRow, column: TextColumn): Promise<CanonicalText> {
    const { sequence, [column]: stored } = row;
    if (parseReference(stored) === undefined) return new CanonicalText(stored);
    const text = (await (this.loading.get(stored) ?? this.load(stored))).get(stored);
    if (text instanceof CanonicalText) return text;
    // An unreadable text means damage, unless the record was pruned after its row was read.
    throw sequence > (await this.store.prunedPrefix()).sequence
      ? DamageError.inRecord(sequence, text?.message ?? 'cannot be read')
      : new ApiError('NOT_FOUND', `Record ${sequence} has just been pruned.`);
  }

  /** Parses a text for fields that return only parts of it. The type `T` is not checked. */
  async json<T extends Json>(row: ComputationRow, column: TextColumn): Promise<T> {
    const text = await this.read(row, column);
    return readingRecord(row, () => parse(text) as T);
  }

  /** Parses a text for a field that returns all of it, and so is charged for all of it. */
  wholeJson<T extends Json>(row: ComputationRow, column: TextColumn): LazyText<T> {
    return new LazyText(storedBytes(row[column]), async () => {
      const text = await this.read(row, column);
      // Counting the opening brackets estimates how many objects and lists parsing will make.
      const objects = text.json.length - text.json.replace(/[{[]/g, '').length;
      this.scope.budget.spend(WEIGHTS.object * objects);
      return readingRecord(row, () => parse(text) as T);
    });
  }

  private load(stored: StoredText): Promise<Payloads> {
    const batch = (this.openBatch ??= this.newBatch());
    batch.bytes += storedBytes(stored);
    const texts = batch.references.push(stored);
    if (texts === FULL_BATCH.texts || batch.bytes >= FULL_BATCH.bytes) this.openBatch = undefined;
    this.loading.set(stored, batch.payloads);
    return batch.payloads;
  }

  /** A small batch skips the wait for a turn, since its request would hold memory meanwhile. */
  private newBatch(): Batch {
    const references: StoredText[] = [];
    const read = async (): Promise<Payloads> => {
      await nextTurn();
      if (this.openBatch === batch) this.openBatch = undefined;
      const step = (): Promise<Payloads> => this.store.texts(references);
      return batch.bytes > FULL_BATCH.bytes / 4 ? this.scope.inTurn(step) : step();
    };
    const forget = (): void => references.forEach((reference) => this.loading.delete(reference));
    const batch: Batch = { references, bytes: 0, payloads: read().finally(forget) };
    return batch;
  }
}

/** Records often share a text, so each text is parsed once. */
const parse = oncePerObject((text: CanonicalText) => parseJson(text.json));
