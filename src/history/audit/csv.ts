import { stringify } from 'csv-stringify/sync';
import { readingRecord } from '../errors.js';
import { checkHashes } from '../format/digests.js';
import { parseJson } from '../format/parse.js';
import type { HistoryRecord } from '../format/record.js';
import { type ComputationRow, fromRow } from '../store/row.js';
import type { RowGroup } from '../store/selection.js';
import { escapeForSpreadsheet } from './spreadsheet-text.js';

type Failure = { readonly code: string; readonly message: string };
type Column = (row: ComputationRow, error: Failure | undefined) => string | number | null;

const CSV_COLUMNS: Record<string, Column> = {
  sequence: (row) => row.sequence,
  id: (row) => row.id,
  createdAt: (row) => new Date(row.createdAt).toJSON(),
  kind: (row) => row.kind,
  status: (row) => row.status,
  caller: (row) => escapeForSpreadsheet(row.caller),
  clientName: (row) => escapeForSpreadsheet(row.clientName),
  inputSummary: (row) => escapeForSpreadsheet(row.inputSummary),
  summary: (row) => escapeForSpreadsheet(row.summary),
  durationMs: (row) => row.durationMs,
  hash: (row) => row.hash,
  errorCode: (_row, error) => escapeForSpreadsheet(error?.code ?? null),
  errorMessage: (_row, error) => escapeForSpreadsheet(error?.message ?? null),
};

/** The header starts with a byte-order mark, or Excel would not read the file as UTF-8. */
export const CSV_HEADER = `\ufeff${Object.keys(CSV_COLUMNS).join()}\r\n`;

/** Returns a line for each record. A damaged one throws, since CSV cannot be verified later. */
export function csvLines({ rows, texts }: RowGroup): string {
  const columns = Object.values(CSV_COLUMNS);
  const cells = rows.map((row) => {
    const error = readingRecord(row, () => checkedErrorOf(fromRow(row, texts)));
    return columns.map((column) => column(row, error));
  });
  return stringify(cells, { record_delimiter: 'windows', quoted_string: true });
}

function checkedErrorOf(record: HistoryRecord): Failure | undefined {
  checkHashes(record);
  if (record.entry.status !== 'FAILED') return undefined;
  const { error } = parseJson(record.outcome.json) as { error?: Record<keyof Failure, unknown> };
  return error && { code: String(error.code), message: String(error.message) };
}
