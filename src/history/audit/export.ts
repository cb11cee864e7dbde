import { readingRecord } from '../errors.js';
import { makePrefixLine, NOTHING_PRUNED } from '../format/pruned-prefix.js';
import { makeLine } from '../format/line.js';
import { fromRow } from '../store/row.js';
import type { RowGroup, Selection } from '../store/selection.js';
import { CSV_HEADER, csvLines } from './csv.js';

export const EXPORT_FORMATS = ['jsonl', 'csv'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** Yields an export in chunks, oldest record first. `onProgress` gets the latest sequence. */
export async function* exportText(
  selection: Selection,
  format: ExportFormat,
  onProgress?: (sequence: number) => void,
): AsyncGenerator<string> {
  const isCsv = format === 'csv';
  if (!isCsv && selection.isFromStart && selection.prefix !== NOTHING_PRUNED)
    yield `${makePrefixLine(selection.prefix)}\n`;
  // The header is sent with the first rows. If they are unreadable, nothing has been sent yet, and
  // a download can still answer with an error.
  let header = isCsv ? CSV_HEADER : '';
  for await (const group of selection.scanWithTexts()) {
    yield header + (isCsv ? csvLines(group) : jsonLines(group));
    header = '';
    onProgress?.(group.rows.at(-1)?.sequence ?? 0);
  }
  if (header !== '') yield header;
}

function jsonLines({ rows, texts }: RowGroup): string {
  const lines = rows.map((row) => readingRecord(row, () => makeLine(fromRow(row, texts))));
  return lines.reduce((text, line) => `${text}${line}\n`, '');
}
