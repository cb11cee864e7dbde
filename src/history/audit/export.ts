import { readingRecord } from '../errors.js';
import { makePrefixLine, NOTHING_PRUNED } from '../format/pruned-prefix.js';
import { makeLine } from '../format/line.js';
import { type ComputationRow, fromRow } from '../store/row.js';
import type { Selection } from '../store/selection.js';
import type { Payloads } from '../store/stored-text.js';
import { CSV_HEADER, csvLines } from './csv.js';

export const EXPORT_FORMATS = ['jsonl', 'csv'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** The text of an export in pieces, oldest record first. `onProgress` gets the latest sequence. */
export async function* exportText(
  selection: Selection,
  format: ExportFormat,
  onProgress?: (sequence: number) => void,
): AsyncGenerator<string> {
  if (format === 'csv') {
    // Sent with the first rows, so that a download can still refuse if those cannot be read.
    let header = CSV_HEADER;
    for await (const group of selection.scanWithTexts()) {
      yield header + csvLines(group);
      header = '';
      onProgress?.(group.rows.at(-1)?.sequence ?? 0);
    }
    if (header !== '') yield header;
    return;
  }
  if (selection.isFromBase && selection.base !== NOTHING_PRUNED)
    yield `${makePrefixLine(selection.base)}\n`;
  for await (const { rows, texts } of selection.scanWithTexts()) {
    yield rows.reduce((text, row) => `${text}${lineOf(row, texts)}\n`, '');
    onProgress?.(rows.at(-1)?.sequence ?? 0);
  }
}

function lineOf(row: ComputationRow, texts: Payloads): string {
  return readingRecord(row, () => makeLine(fromRow(row, texts)));
}
