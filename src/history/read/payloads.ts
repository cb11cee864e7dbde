import type { InvalidRecordError } from '../errors.js';
import { CanonicalText } from '../format/canonical-json.js';
import type { Database } from '../storage/database.js';
import { unpackPayload } from '../storage/payload.js';
import { parseReference, type PayloadReference, type StoredText } from '../storage/stored-text.js';
import { readPayloads } from '../storage/tables.js';

export type Payloads = ReadonlyMap<StoredText, CanonicalText | InvalidRecordError>;

/**
 * The texts that these columns refer to, by reference, in one query. A damaged one gives an
 * error in its place, and spoils no other.
 */
export async function loadPayloads(
  database: Database,
  stored: Iterable<StoredText>,
): Promise<Payloads> {
  const references = new Map<StoredText, PayloadReference>();
  for (const text of stored) {
    const reference = parseReference(text);
    if (reference !== undefined) references.set(text, reference);
  }
  if (references.size === 0) return new Map();

  const hashes = [...references.values()].map(({ hash }) => hash);
  const rows = await database.read((manager) => readPayloads(manager, database.dialect, hashes));
  const contents = new Map(rows.map(({ hash, content }) => [hash, content]));
  const unpacked = [...references].map(
    async ([text, reference]) =>
      [text, await unpackPayload(reference, contents.get(reference.hash))] as const,
  );
  return new Map(await Promise.all(unpacked));
}

/** What a text column holds or refers to. Throws if that is damaged. */
export function resolveText(stored: StoredText, payloads: Payloads): CanonicalText {
  const text =
    (payloads.size === 0 ? undefined : payloads.get(stored)) ?? new CanonicalText(stored);
  if (text instanceof CanonicalText) return text;
  throw text;
}
