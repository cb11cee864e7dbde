import DataLoader from 'dataloader';
import pLimit from 'p-limit';
import { WEIGHTS } from '../../admission/budget.js';
import { visibleOwner } from '../../admission/caller.js';
import type { RequestScope } from '../../admission/request-scope.js';
import { type Verification, verifyHistory } from '../../history/audit/verify-stored.js';
import { readingRecord } from '../../history/errors.js';
import { checkTimes, type Filter } from '../../history/filter.js';
import { checkHashes } from '../../history/format/digests.js';
import type { ChainHead, HistoryRecord } from '../../history/format/record.js';
import type { CheckpointSigner } from '../../history/signing/checkpoint-signer.js';
import { Prover } from '../../history/signing/prover.js';
import {
  type ComputationRow,
  fromRow,
  lineBytes,
  rowBytes,
  TEXT_COLUMNS,
} from '../../history/store/row.js';
import type { Order, Selection } from '../../history/store/selection.js';
import type { HistoryStore } from '../../history/store/store.js';
import { TextReader } from './texts.js';

export const MAX_PAGE_SIZE = 100;

/** Proofs read the Merkle tree in tiles. A tile has 256 hashes of 64 hex digits. */
const TILE_BYTES = 256 * 64;

/**
 * HistorySession reads the history for one request, and shows only what its caller may see. Reads
 * take turns with those of other callers, and are charged to the request's memory budget.
 */
export class HistorySession {
  readonly texts: TextReader;
  private readonly owner: string | undefined;
  private readonly prover: Prover;
  private readonly oneProofAtATime = pLimit(1);

  private readonly rowsById = new DataLoader(
    async (ids: readonly string[]) =>
      this.chargeFor(await this.scope.inTurn(() => this.store.byIds(ids, this.owner))),
    { maxBatchSize: MAX_PAGE_SIZE },
  );

  constructor(
    private readonly store: HistoryStore,
    signer: CheckpointSigner,
    private readonly scope: RequestScope,
  ) {
    this.owner = visibleOwner(scope.caller);
    this.prover = new Prover(store, signer, () => scope.budget.spend(TILE_BYTES));
    this.texts = new TextReader(store, scope);
  }

  select(filter: Filter): Promise<Selection> {
    checkTimes(filter);
    return this.store.select(filter, { owner: this.owner, inTurn: this.scope.inTurn });
  }

  async take(selection: Selection, limit: number, order: Order): Promise<ComputationRow[]> {
    return this.chargeFor(await selection.take(limit, order));
  }

  byId(id: string): Promise<ComputationRow | null> {
    return this.rowsById.load(id);
  }

  verify(checkpoint: ChainHead | undefined): Promise<Verification> {
    this.scope.budget.spend(WEIGHTS.longRead);
    return verifyHistory(this.store, checkpoint, this.scope.inTurn);
  }

  prove<T>(work: (prover: Prover) => Promise<T>): Promise<T> {
    return this.oneProofAtATime(() => this.scope.inTurn(() => work(this.prover)));
  }

  /** Returns null if the record has just been pruned. This leaves charging to the resolver. */
  async receipt(row: ComputationRow): Promise<string | null> {
    const [input, outcome] = await Promise.all([
      this.texts.read(row, 'input'),
      this.texts.read(row, 'outcome'),
    ]);
    return this.prove((prover) => prover.receipt({ entry: row, hash: row.hash, input, outcome }));
  }

  /** This reads the record's long texts, and does not charge for them. */
  async record(row: ComputationRow): Promise<HistoryRecord> {
    const loading = TEXT_COLUMNS.map(
      async (name) => [row[name], await this.texts.read(row, name)] as const,
    );
    return fromRow(row, new Map(await Promise.all(loading)));
  }

  /** Rejects with a DamageError if the record fails its own hashes. */
  async checkedRecord(row: ComputationRow): Promise<HistoryRecord> {
    this.scope.budget.spend(lineBytes(row));
    const record = await this.record(row);
    await this.scope.inTurn(() => readingRecord(row, () => checkHashes(record)));
    return record;
  }

  private chargeFor<Row extends ComputationRow | null>(rows: Row[]): Row[] {
    for (const row of rows) if (row !== null) this.scope.budget.spend(rowBytes(row));
    return rows;
  }
}
