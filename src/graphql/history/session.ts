import DataLoader from 'dataloader';
import type { Checkpoint } from '../../history/audit/chain.js';
import { type Verification, verifyHistory } from '../../history/audit/verify.js';
import { CanonicalText, type Json } from '../../history/format/canonical-json.js';
import type { HistoryRecord } from '../../history/format/record.js';
import type { Filter } from '../../history/read/filter.js';
import { type HistoryReader, resolveText } from '../../history/read/reader.js';
import type { Selection } from '../../history/read/selection.js';
import { type ComputationRow, fromRow, TEXT_COLUMNS } from '../../history/storage/row.js';
import { parseReference, storedBytes, type StoredText } from '../../history/storage/stored-text.js';
import { LIMITS } from '../../service/limits.js';
import { LIST_ITEM_BYTES, type RequestBudget } from '../limits/budget.js';

/** A row, apart from the three texts in it whose length a client chooses. */
const ROW_BYTES = 2000;
/** The least that a parsed object or list counts for: the text of a square in a list. */
const OBJECT_BYTES = 18;

/** One request's reading of the history: batched, cached, and charged to its budget. */
export class HistorySession {
  private lastRead: Promise<unknown> = Promise.resolve();
  private readonly parsed = new Map<StoredText, Promise<Json>>();
  private readonly charged = new Set<StoredText>();

  private readonly rowsById = new DataLoader(
    (ids: readonly string[]) => this.readRows(() => this.reader.byIds(ids)),
    { maxBatchSize: LIMITS.historyPage },
  );

  private readonly payloads = new DataLoader(
    async (references: readonly StoredText[]) => {
      const payloads = await this.reader.payloads(references);
      return references.map((reference) => payloads.get(reference) as CanonicalText | Error);
    },
    { maxBatchSize: 4 * LIMITS.historyPage },
  );

  constructor(
    private readonly reader: HistoryReader,
    readonly budget: RequestBudget,
    private readonly abandoned: AbortSignal,
  ) {}

  select(filter: Filter): Promise<Selection> {
    // One long variable may be the filter of every field in the request.
    this.budget.load(LIST_ITEM_BYTES * (filter.kinds?.length ?? 0));
    return this.inTurn(() => this.reader.select(filter, this.abandoned));
  }

  verify(checkpoint: Checkpoint | undefined): Promise<Verification> {
    return this.inTurn(() => verifyHistory(this.reader, checkpoint, this.abandoned));
  }

  byId(id: string): Promise<ComputationRow | null> {
    return this.rowsById.load(id);
  }

  async text(stored: StoredText): Promise<CanonicalText> {
    const reference = parseReference(stored);
    if (reference === undefined) return new CanonicalText(stored);
    if (!this.charged.has(stored)) {
      this.budget.load(reference.bytes);
      this.charged.add(stored);
    }
    return this.payloads.load(stored);
  }

  async record(row: ComputationRow): Promise<HistoryRecord> {
    const loading = TEXT_COLUMNS.map(
      async (name) => [row[name], await this.text(row[name])] as const,
    );
    const texts = new Map(await Promise.all(loading));
    return fromRow(row, (stored) => resolveText(stored, texts));
  }

  /** The caller knows the type from the column and the record's kind. */
  json<T extends Json>(stored: StoredText): Promise<T> {
    let value = this.parsed.get(stored);
    if (value === undefined) {
      value = this.text(stored).then((text) => this.parse(text));
      this.parsed.set(stored, value);
    }
    return value as Promise<T>;
  }

  /** As `json`, for a value that goes into the response whole. */
  sendJson<T extends Json>(stored: StoredText): Promise<T> {
    this.budget.send(storedBytes(stored));
    return this.json(stored);
  }

  readRows<Row extends ComputationRow | null>(read: () => Promise<Row[]>): Promise<Row[]> {
    return this.inTurn(async () => {
      const rows = await read();
      for (const row of rows) if (row !== null) this.budget.load(bytesOf(row));
      return rows;
    });
  }

  /**
   * One read at a time, so that a thousand aliases are one scan's load on the server and not a
   * thousand, and so that each is charged before the next begins.
   */
  inTurn<T>(read: () => Promise<T>): Promise<T> {
    const result = this.lastRead.then(() => {
      this.abandoned.throwIfAborted();
      this.budget.load(ROW_BYTES);
      return read();
    });
    this.lastRead = result.catch(() => undefined);
    return result;
  }

  private parse({ json, bytes }: CanonicalText): Json {
    // Its text is charged already. What is dense with objects takes far more than that once parsed.
    const objects = json.length - json.replace(/[{[]/g, '').length;
    const excess = objects * OBJECT_BYTES - bytes;
    if (excess > 0) this.budget.load(excess);
    return JSON.parse(json) as Json;
  }
}

function bytesOf({ responseKey, operationName, clientName }: ComputationRow): number {
  return ROW_BYTES + responseKey.length + (operationName?.length ?? 0) + (clientName?.length ?? 0);
}
