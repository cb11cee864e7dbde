import type { CanonicalText } from '../canonical-json.js';
import type { HistoryReader } from '../reader.js';
import { recordLine } from '../record.js';
import { fromRow, lineBytes, storedTexts } from '../row.js';
import type { Selection } from '../selection.js';
import type { ComputationRow } from '../storage/entities.js';

/** The texts of one group of rows are in memory together. */
const GROUP_BYTES = 4 * 2 ** 20;

export interface StoredLine {
  readonly row: ComputationRow;
  /** An error if the row is too damaged to make a line. */
  readonly line: string | Error;
}

/** The selection's lines, oldest first, in groups whose size does not depend on the history's. */
export async function* storedLines(
  reader: HistoryReader,
  selection: Selection,
): AsyncGenerator<StoredLine[]> {
  for await (const rows of selection.batches()) {
    let group: ComputationRow[] = [];
    let bytes = 0;
    for (const row of rows) {
      group.push(row);
      bytes += lineBytes(row);
      if (bytes < GROUP_BYTES && row !== rows.at(-1)) continue;
      yield await linesOf(reader, group);
      [group, bytes] = [[], 0];
    }
  }
}

async function linesOf(reader: HistoryReader, rows: ComputationRow[]): Promise<StoredLine[]> {
  const stored = [...new Set(rows.flatMap(storedTexts))];
  const loaded = await reader.texts(stored);
  const texts = new Map(stored.map((key, index) => [key, loaded[index]]));
  return rows.map((row) => {
    try {
      const record = fromRow(
        row,
        storedTexts(row).map((key) => orThrow(texts.get(key))),
      );
      return { row, line: recordLine(record) };
    } catch (error) {
      return { row, line: error as Error };
    }
  });
}

function orThrow(text: CanonicalText | Error = new Error('a text is missing')): CanonicalText {
  if (text instanceof Error) throw text;
  return text;
}
