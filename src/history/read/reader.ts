import type { InvalidRecordError } from '../errors.js';
import { CanonicalText } from '../format/canonical-json.js';
import { normalizeId } from '../format/ids.js';
import { MAX_SEQUENCE } from '../format/record.js';
import type { Database } from '../storage/database.js';
import { unpackPayload } from '../storage/payload.js';
import type { ComputationRow } from '../storage/row.js';
import { parseReference, type PayloadReference, type StoredText } from '../storage/stored-text.js';
import { computations, readPayloads, readRows } from '../storage/tables.js';
import type { Filter } from './filter.js';
import { Selection } from './selection.js';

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
            readRows(
              manager,
              this.database.dialect,
              computations(manager).where('c.id IN (:...wanted)', { wanted }),
            ),
          );
    const visible = rows.filter(({ caller }) => this.owner === undefined || caller === this.owner);
    const found = new Map<string | undefined, ComputationRow>(visible.map((row) => [row.id, row]));
    return normalized.map((id) => found.get(id) ?? null);
  }

  /**
   * The texts that these columns refer to, by reference, in one query. A damaged one gives an
   * error in its place, and spoils no other.
   */
  async payloads(stored: Iterable<StoredText>): Promise<Payloads> {
    const references = new Map<StoredText, PayloadReference>();
    for (const text of stored) {
      const reference = parseReference(text);
      if (reference !== undefined) references.set(text, reference);
    }
    if (references.size === 0) return new Map();

    const hashes = [...references.values()].map(({ hash }) => hash);
    const rows = await this.database.read((manager) =>
      readPayloads(manager, this.database.dialect, hashes),
    );
    const contents = new Map(rows.map(({ hash, content }) => [hash, content]));
    const unpacked = [...references].map(
      async ([text, reference]) =>
        [text, await unpackPayload(reference, contents.get(reference.hash))] as const,
    );
    return new Map(await Promise.all(unpacked));
  }
}

export type Payloads = ReadonlyMap<StoredText, CanonicalText | InvalidRecordError>;

/** What a text column holds or refers to. Throws if that is damaged. */
export function resolveText(stored: StoredText, payloads: Payloads): CanonicalText {
  const text =
    (payloads.size === 0 ? undefined : payloads.get(stored)) ?? new CanonicalText(stored);
  if (text instanceof CanonicalText) return text;
  throw text;
}
