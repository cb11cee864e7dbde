import { stringify } from 'csv-stringify/sync';
import { HistoryError } from '../errors.js';
import type { HistoryReader } from '../reader.js';
import type { Selection } from '../selection.js';
import type { ComputationRow } from '../storage/entities.js';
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
    // Without a byte-order mark, Excel reads UTF-8 as the system's code page.
    yield `\ufeff${Object.keys(CSV_COLUMNS).join()}\r\n`;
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

const CSV_COLUMNS: Record<string, (row: ComputationRow) => string | number | null> = {
  sequence: (row) => row.sequence,
  id: (row) => row.id,
  createdAt: (row) => new Date(row.createdAt).toISOString(),
  kind: (row) => row.kind,
  status: (row) => row.status,
  caller: (row) => asText(row.caller),
  clientName: (row) => asText(row.clientName),
  inputSummary: (row) => asText(row.inputSummary),
  summary: (row) => asText(row.summary),
  durationMs: (row) => row.durationMs,
  hash: (row) => row.hash,
};

function csvLines(rows: readonly ComputationRow[]): string {
  const columns = Object.values(CSV_COLUMNS);
  return stringify(
    rows.map((row) => columns.map((column) => column(row))),
    { record_delimiter: 'windows', quoted_string: true, escape_formulas: true },
  );
}

/** A spreadsheet would round what looks like a long number, and turn 1-2 into a date. */
function asText(text: string | null): string | null {
  return text !== null && /^[\d\s.][\d\s.,:/%e+-]*$/i.test(text) ? `'${text}` : text;
}
