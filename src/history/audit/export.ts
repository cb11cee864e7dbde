import { HistoryError, InvalidRecordError } from '../errors.js';
import { makeBaseLine, NO_BASE } from '../format/base.js';
import { makeLine } from '../format/codec.js';
import type { HistoryReader } from '../read/reader.js';
import { type RowGroup, rowGroups } from '../read/row-groups.js';
import type { Selection } from '../read/selection.js';
import { type ComputationRow, fromRow } from '../storage/row.js';
import { CSV_HEADER, csvLines } from './csv.js';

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
  if (selection.isWhole && selection.base !== NO_BASE) yield `${makeBaseLine(selection.base)}\n`;
  for await (const { rows, textOf } of rowGroups(reader, selection)) {
    yield rows.reduce((text, row) => `${text}${lineOf(row, textOf)}\n`, '');
    onProgress?.(rows.at(-1)?.sequence ?? 0);
  }
}

function lineOf(row: ComputationRow, textOf: RowGroup['textOf']): string {
  try {
    return makeLine(fromRow(row, textOf));
  } catch (error) {
    if (!(error instanceof InvalidRecordError)) throw error;
    throw new HistoryError(`Record ${row.sequence} cannot be exported: it ${error.message}.`);
  }
}
