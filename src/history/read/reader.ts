import type { Base } from '../format/base.js';
import { normalizeId } from '../format/ids.js';
import { MAX_SEQUENCE } from '../format/record.js';
import type { Subtree } from '../proof/merkle.js';
import type { Database } from '../storage/database.js';
import type { ComputationRow } from '../storage/row.js';
import type { StoredText } from '../storage/stored-text.js';
import { computations, readRows } from '../storage/tables.js';
import { hasStrayNode, readBase, readNodes, type StoredNode } from '../storage/tree-tables.js';
import type { Filter } from './filter.js';
import { loadPayloads, type Payloads } from './payloads.js';
import { Selection } from './selection.js';

/**
 * Every read of records starts here. Given an `owner`, only that caller's records exist. Nor does
 * one up to the base, though its row stays until a prune has got to it.
 */
export class HistoryReader {
  constructor(
    private readonly database: Database,
    private readonly owner?: string,
  ) {}

  /** Aborting `signal` stops a scan at its next window. */
  select(filter: Filter, signal?: AbortSignal): Promise<Selection> {
    const caller = this.owner ?? filter.caller;
    const asksForAnother = filter.caller != null && filter.caller !== caller;
    return Selection.of(this.database, asksForAnother ? undefined : { ...filter, caller }, signal);
  }

  /** One query for all. Null stands for an id that is unknown or malformed. */
  async byIds(ids: readonly string[]): Promise<(ComputationRow | null)[]> {
    const normalized = ids.map(normalizeId);
    const wanted = normalized.filter((id) => id !== undefined);
    if (wanted.length === 0) return ids.map(() => null);

    const rows = await this.database.read((manager) =>
      readRows(
        manager,
        this.database.dialect,
        computations(manager).where('c.id IN (:...wanted)', { wanted }),
      ),
    );
    const base = await this.base();
    const visible = rows.filter(
      ({ sequence, caller }) =>
        sequence > base.sequence && (this.owner === undefined || caller === this.owner),
    );
    const found = new Map<string | undefined, ComputationRow>(visible.map((row) => [row.id, row]));
    return normalized.map((id) => found.get(id) ?? null);
  }

  payloads(stored: Iterable<StoredText>): Promise<Payloads> {
    return loadPayloads(this.database, stored);
  }

  private base(): Promise<Base> {
    return this.database.read((manager) => readBase(manager, this.database));
  }

  /** The stored node of this subtree, or else the next that is stored at its height. */
  firstNodeFrom({ height, position }: Subtree): Promise<StoredNode | undefined> {
    const { database } = this;
    return database.read(async (manager) => {
      if (!(await database.hasTree(manager))) return undefined;
      return (await readNodes(manager, database.dialect, { height, position, limit: 1 }))[0];
    });
  }

  /** Whether a row has a sequence that no record can have, and so is in no selection. */
  hasStrayRow(): Promise<boolean> {
    return this.database.read((manager) =>
      computations(manager)
        .where('c.sequence < 1 OR c.sequence > :max', { max: MAX_SEQUENCE })
        .getExists(),
    );
  }

  hasStrayNode(): Promise<boolean> {
    return this.database.read((manager) => hasStrayNode(manager, this.database));
  }
}
