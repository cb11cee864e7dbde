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

/** One query reads texts until it has this many, or this much. */
const FULL = { texts: 400, bytes: 2 ** 20 };

interface Batch {
  readonly references: StoredText[];
  bytes: number;
  readonly payloads: Promise<Payloads>;
}

/**
 * One request's reading of the records' long texts. Few large batches are read at once, and none is kept,
 * so a field pays only for what it takes from a text. DataLoader would hold on to its last batch.
 */
export class Texts {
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
    throw sequence > (await this.store.base()).sequence
      ? DamageError.inRecord(sequence, text?.message ?? 'cannot be read')
      : new ApiError('NOT_FOUND', `Record ${sequence} has just been pruned.`);
  }

  /** For fields that pick from a text, which is then dropped. The caller knows its type. */
  async json<T extends Json>(row: ComputationRow, column: TextColumn): Promise<T> {
    const text = await this.read(row, column);
    return readingRecord(row, () => parse(text) as T);
  }

  /** For a field that sends the value whole. */
  wholeJson<T extends Json>(row: ComputationRow, column: TextColumn): LazyText<T> {
    return new LazyText(storedBytes(row[column]), async () => {
      const text = await this.read(row, column);
      const objects = text.json.length - text.json.replace(/[{[]/g, '').length;
      this.scope.budget.spend(WEIGHTS.object * objects);
      return readingRecord(row, () => parse(text) as T);
    });
  }

  private load(stored: StoredText): Promise<Payloads> {
    const batch = (this.openBatch ??= this.newBatch());
    batch.bytes += storedBytes(stored);
    const texts = batch.references.push(stored);
    if (texts === FULL.texts || batch.bytes >= FULL.bytes) this.openBatch = undefined;
    this.loading.set(stored, batch.payloads);
    return batch.payloads;
  }

  /** A small batch does not queue: the page that waits for it would hold its memory for longer. */
  private newBatch(): Batch {
    const references: StoredText[] = [];
    const read = async (): Promise<Payloads> => {
      await nextTurn();
      if (this.openBatch === batch) this.openBatch = undefined;
      const step = (): Promise<Payloads> => this.store.texts(references);
      return batch.bytes > FULL.bytes / 4 ? this.scope.inTurn(step) : step();
    };
    const forget = (): void => references.forEach((reference) => this.loading.delete(reference));
    const batch: Batch = { references, bytes: 0, payloads: read().finally(forget) };
    return batch;
  }
}

/** Records often share a text. */
const parse = oncePerObject((text: CanonicalText) => parseJson(text.json));
