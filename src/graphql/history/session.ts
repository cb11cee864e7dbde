import DataLoader from 'dataloader';
import pLimit from 'p-limit';
import type { Account } from '../../admission/account.js';
import { visibleOwner } from '../../admission/caller.js';
import type { ChainHead } from '../../history/audit/checkpoint.js';
import { type Verification, verifyHistory } from '../../history/audit/verify-stored.js';
import { CanonicalText, type Json } from '../../history/format/canonical-json.js';
import type { HistoryRecord } from '../../history/format/record.js';
import type { KeySource } from '../../history/proof/key-file.js';
import { Prover } from '../../history/proof/prover.js';
import type { Filter } from '../../history/read/filter.js';
import { resolveText } from '../../history/read/payloads.js';
import { HistoryReader } from '../../history/read/reader.js';
import type { Selection } from '../../history/read/selection.js';
import type { Database } from '../../history/storage/database.js';
import { type ComputationRow, fromRow, rowBytes, TEXT_COLUMNS } from '../../history/storage/row.js';
import { parseReference, storedBytes, type StoredText } from '../../history/storage/stored-text.js';
import { Deferred } from '../cost.js';

export const MAX_PAGE_SIZE = 100;

/** What a query costs even if it finds nothing, so that a request cannot make any number of them. */
const QUERY_BYTES = 2000;
/** What 256 hashes of the tree take in memory. */
const TILE_BYTES = 32 * 1024;
/** A row takes about twice its length in memory. */
const ROW_OVERHEAD = 2;
/** Parsed, `{}` takes far more than its two bytes. Each object counts as `{"row":1,"col":1},` does. */
const OBJECT_BYTES = 18;

/** One request's reading of the history: batched, cached, and charged to its account. */
export class HistorySession {
  private readonly reader: HistoryReader;
  private prover: Prover | undefined;
  private readonly oneAtATime = pLimit(1);
  private readonly parsed = new Map<StoredText, Promise<Json>>();
  private readonly texts = new Map<StoredText, Promise<CanonicalText>>();

  private readonly rowsById = new DataLoader(
    (ids: readonly string[]) => this.readRows(() => this.reader.byIds(ids)),
    { maxBatchSize: MAX_PAGE_SIZE },
  );

  private readonly payloads = new DataLoader(
    async (references: readonly StoredText[]) => {
      const payloads = await this.reader.payloads(references);
      return references.map((reference) => payloads.get(reference) as CanonicalText | Error);
    },
    { maxBatchSize: TEXT_COLUMNS.length * MAX_PAGE_SIZE, cache: false },
  );

  constructor(
    private readonly database: Database,
    private readonly signingKey: KeySource,
    private readonly account: Account,
  ) {
    this.reader = new HistoryReader(database, visibleOwner(account.caller));
  }

  select(filter: Filter): Promise<Selection> {
    // One long variable may be the filter of every field in the request.
    this.charge(OBJECT_BYTES * (filter.kinds?.length ?? 0));
    return this.inTurn(() => this.reader.select(filter, this.account.signal));
  }

  verify(checkpoint: ChainHead | undefined): Promise<Verification> {
    this.account.chargeLongRead();
    return this.inTurn(() => verifyHistory(this.reader, checkpoint, this.account.signal));
  }

  prove<T>(work: (prover: Prover) => Promise<T>): Promise<T> {
    return this.inTurn(async () => {
      this.prover ??= new Prover(this.database, await this.signingKey(), () =>
        this.charge(TILE_BYTES),
      );
      return work(this.prover);
    });
  }

  async receipt(row: ComputationRow): Promise<string | null> {
    const [input, outcome] = await Promise.all([this.text(row.input), this.text(row.outcome)]);
    return this.prove((prover) => prover.receipt({ entry: row, hash: row.hash, input, outcome }));
  }

  byId(id: string): Promise<ComputationRow | null> {
    return this.rowsById.load(id);
  }

  async text(stored: StoredText): Promise<CanonicalText> {
    const reference = parseReference(stored);
    if (reference === undefined) return new CanonicalText(stored);
    return cached(this.texts, stored, () => {
      this.charge(reference.bytes);
      return this.payloads.load(stored);
    });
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
    return cached(this.parsed, stored, async () => {
      const text = await this.text(stored);
      const objects = text.json.length - text.json.replace(/[{[]/g, '').length;
      // The text itself has been charged already.
      if (objects * OBJECT_BYTES > text.bytes) this.charge(objects * OBJECT_BYTES - text.bytes);
      return text.parse();
    }) as Promise<T>;
  }

  /** As `json`, for a field that sends the value whole. */
  wholeJson<T extends Json>(stored: StoredText): Deferred<T> {
    return Deferred.text(storedBytes(stored), () => this.json<T>(stored));
  }

  readRows<Row extends ComputationRow | null>(read: () => Promise<Row[]>): Promise<Row[]> {
    return this.inTurn(async () => {
      const rows = await read();
      for (const row of rows) if (row !== null) this.charge(ROW_OVERHEAD * rowBytes(row));
      return rows;
    });
  }

  /**
   * One read at a time, so that a thousand aliases are one scan's load on the server and not a
   * thousand, and so that each is charged before the next begins.
   */
  inTurn<T>(read: () => Promise<T>): Promise<T> {
    return this.oneAtATime(() => {
      this.charge(QUERY_BYTES);
      return read();
    });
  }

  private charge(bytes: number): void {
    this.account.throwIfStopped();
    this.account.charge('read', bytes);
  }
}

function cached<Value>(cache: Map<string, Value>, key: string, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}
