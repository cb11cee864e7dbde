import type { CanonicalText } from '../format/canonical-json.js';
import { type ComputationRow, lineBytes, TEXT_COLUMNS } from '../storage/row.js';
import { parseReference, type StoredText } from '../storage/stored-text.js';
import { resolveText } from './payloads.js';
import type { HistoryReader } from './reader.js';
import type { Selection } from './selection.js';

/** The texts of one group of rows are in memory together. */
const GROUP_BYTES = 4 * 2 ** 20;

export interface RowGroup {
  readonly rows: readonly ComputationRow[];
  /** What a text column of these rows holds or refers to. Throws if that is damaged. */
  readonly textOf: (stored: StoredText) => CanonicalText;
}

/** The selection's rows with their texts, oldest first, in memory that stays bounded. */
export async function* rowGroups(
  reader: HistoryReader,
  selection: Selection,
): AsyncGenerator<RowGroup> {
  for await (const batch of selection.batches()) {
    for (const rows of groupsOf(batch)) {
      const payloads = await reader.payloads(referencesIn(rows));
      if ([...payloads.values()].some((text) => text instanceof Error)) {
        await selection.checkNotPruned((rows[0] as ComputationRow).sequence);
      }
      yield { rows, textOf: (stored) => resolveText(stored, payloads) };
    }
  }
}

function* groupsOf(rows: readonly ComputationRow[]): Generator<ComputationRow[]> {
  let [start, bytes] = [0, 0];
  for (const [index, row] of rows.entries()) {
    bytes += lineBytes(row);
    if (bytes < GROUP_BYTES && index < rows.length - 1) continue;
    yield rows.slice(start, index + 1);
    [start, bytes] = [index + 1, 0];
  }
}

function referencesIn(rows: readonly ComputationRow[]): StoredText[] {
  const references: StoredText[] = [];
  for (const row of rows) {
    for (const column of TEXT_COLUMNS)
      if (parseReference(row[column])) references.push(row[column]);
  }
  return references;
}
