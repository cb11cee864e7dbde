import { CanonicalText } from './canonical-json.js';
import type { Filter } from './filter.js';
import { normalizeId } from './ids.js';
import { MAX_SEQUENCE } from './record.js';
import { Selection } from './selection.js';
import type { Database } from './storage/database.js';
import type { ComputationRow } from './storage/entities.js';
import { computations, readPayloads } from './storage/tables.js';
import { parseReference, type StoredText, unpackPayload } from './stored-text.js';

/** Every read of the history starts here. Given an `owner`, only that caller's records exist. */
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

  /** Whether a row has a sequence that no record can have, and so is in no selection. */
  hasStrayRow(): Promise<boolean> {
    return this.database.read((manager) =>
      computations(manager)
        .where('c.sequence < 1 OR c.sequence > :max', { max: MAX_SEQUENCE })
        .getExists(),
    );
  }

  /** One query for all. Null stands for an id that is unknown or malformed. */
  async byIds(ids: readonly string[]): Promise<(ComputationRow | null)[]> {
    const normalized = ids.map(normalizeId);
    const wanted = normalized.filter((id) => id !== undefined);
    const rows =
      wanted.length === 0
        ? []
        : await this.database.read((manager) =>
            computations(manager).where('c.id IN (:...wanted)', { wanted }).getMany(),
          );
    const visible = rows.filter(({ caller }) => this.owner === undefined || caller === this.owner);
    const found = new Map<string | undefined, ComputationRow>(visible.map((row) => [row.id, row]));
    return normalized.map((id) => found.get(id) ?? null);
  }

  /** One query for all. A damaged text gives an error in its place, and spoils no other. */
  async texts(stored: readonly StoredText[]): Promise<(CanonicalText | Error)[]> {
    const hashes = stored.flatMap((text) => parseReference(text)?.hash ?? []);
    const payloads =
      hashes.length === 0 ? [] : await this.database.read((m) => readPayloads(m, hashes));
    const contents = new Map(payloads.map(({ hash, content }) => [hash, content]));
    return Promise.all(
      stored.map(async (text) => {
        const reference = parseReference(text);
        if (reference === undefined) return new CanonicalText(text);
        return unpackPayload(reference, contents.get(reference.hash)).catch(
          (error: unknown) => error as Error,
        );
      }),
    );
  }
}
