import { HistoryError } from '../errors.js';
import type { HistoryReader } from '../reader.js';
import type { Selection } from '../selection.js';
import { CSV_HEADER, csvLines } from './csv.js';
import { storedLines } from './stored-lines.js';

export const EXPORT_FORMATS = ['jsonl', 'csv'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** The text of an export in pieces, oldest record first. `onProgress` gets the latest sequence. */
export async function* exportText(
  reader: HistoryReader,
  selection: Selection,
  format: ExportFormat,
  onProgress?: (sequence: number) => void,
): AsyncGenerator<string> {
  if (format === 'csv') {
    yield CSV_HEADER;
    for await (const rows of selection.batches()) {
      yield csvLines(rows);
      onProgress?.(rows.at(-1)?.sequence ?? 0);
    }
    return;
  }
  for await (const group of storedLines(reader, selection)) {
    const lines = group.map(({ row, line }) => {
      if (typeof line === 'string') return `${line}\n`;
      throw new HistoryError(`Record ${row.sequence} cannot be exported: ${line.message}.`);
    });
    yield lines.join('');
    onProgress?.(group.at(-1)?.row.sequence ?? 0);
  }
}
