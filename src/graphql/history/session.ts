import { setImmediate as nextTurn } from 'node:timers/promises';
import DataLoader from 'dataloader';
import pLimit from 'p-limit';
import type { Account } from '../../admission/account.js';
import { visibleOwner } from '../../admission/caller.js';
import { type Verification, verifyHistory } from '../../history/audit/verify-stored.js';
import { readingRecord } from '../../history/errors.js';
import { checkHashes } from '../../history/format/digests.js';
import type { ChainHead, HistoryRecord } from '../../history/format/record.js';
import type { Notary } from '../../history/signing/notary.js';
import { Prover } from '../../history/signing/prover.js';
import { checkTimes, type Filter } from '../../history/filter.js';
import type { Selection } from '../../history/store/selection.js';
import type { HistoryStore } from '../../history/store/store.js';
import { type ComputationRow, fromRow, rowBytes, TEXT_COLUMNS } from '../../history/store/row.js';
import { Texts } from './texts.js';

export const MAX_PAGE_SIZE = 100;

/** 256 hashes of the tree, in hex. */
const TILE_BYTES = 256 * 64;

/** One request's reading of the history: batched, cached, and charged to its account. */
export class HistorySession {
  readonly texts: Texts;
  private readonly owner: string | undefined;
  private readonly prover: Prover;
  private readonly oneAtATime = pLimit(1);

  private readonly rowsById = new DataLoader(
    (ids: readonly string[]) => this.readRows(() => this.store.byIds(ids, this.owner)),
    { maxBatchSize: MAX_PAGE_SIZE },
  );

  constructor(
    private readonly store: HistoryStore,
    notary: Notary,
    private readonly account: Account,
  ) {
    this.owner = visibleOwner(account.caller);
    this.prover = new Prover(store, notary, () => this.charge(TILE_BYTES));
    this.texts = new Texts(store, account);
  }

  select(filter: Filter): Promise<Selection> {
    checkTimes(filter);
    const options = { owner: this.owner, signal: this.account.signal };
    return this.query(() => this.store.select(filter, options));
  }

  verify(checkpoint: ChainHead | undefined): Promise<Verification> {
    this.account.chargeLongRead();
    return this.query(() => verifyHistory(this.store, checkpoint, this.account.signal));
  }

  prove<T>(work: (prover: Prover) => Promise<T>): Promise<T> {
    return this.query(() => work(this.prover));
  }

  async receipt(row: ComputationRow): Promise<string | null> {
    const [input, outcome] = await Promise.all([
      this.texts.keep(row, 'input'),
      this.texts.keep(row, 'outcome'),
    ]);
    return this.prove((prover) => prover.receipt({ entry: row, hash: row.hash, input, outcome }));
  }

  byId(id: string): Promise<ComputationRow | null> {
    return this.rowsById.load(id);
  }

  async record(row: ComputationRow): Promise<HistoryRecord> {
    const loading = TEXT_COLUMNS.map(
      async (name) => [row[name], await this.texts.keep(row, name)] as const,
    );
    const texts = new Map(await Promise.all(loading));
    return fromRow(row, texts);
  }

  /** Each check hashes the request anew, so that counts as read even if its texts are at hand. */
  checkHashes(row: ComputationRow): Promise<void> {
    return this.query(async () => {
      const atHand = this.texts.keptBytes(row.document) + this.texts.keptBytes(row.variables);
      this.account.charge('read', rowBytes(row) + atHand);
      const record = await this.record(row);
      readingRecord(row, () => checkHashes(record));
    });
  }

  readRows<Row extends ComputationRow | null>(read: () => Promise<Row[]>): Promise<Row[]> {
    return this.query(async () => {
      const rows = await read();
      for (const row of rows) if (row !== null) this.charge(rowBytes(row));
      return rows;
    });
  }

  /**
   * One read at a time, so that a thousand aliases are one scan's load on the server and not a
   * thousand, and so that each is charged before the next begins.
   */
  query<T>(read: () => Promise<T>): Promise<T> {
    const isQueued = this.oneAtATime.activeCount + this.oneAtATime.pendingCount > 0;
    return this.oneAtATime(async () => {
      // SQLite answers without a turn of the event loop, so a queue of reads would never let go.
      if (isQueued) await nextTurn();
      this.account.throwIfStopped();
      return read();
    });
  }

  private charge(bytes: number): void {
    this.account.throwIfStopped();
    this.account.charge('read', bytes);
    this.account.hold('bytes', bytes);
  }
}
