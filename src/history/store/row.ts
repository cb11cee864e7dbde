import type { Computation } from '../entities/computation.js';
import type { CanonicalText } from '../format/canonical-json.js';
import { makeRequest } from '../format/line.js';
import type { RecordContents, HistoryRecord } from '../format/record.js';
import {
  resolveText,
  storedBytes,
  storedForm,
  type StoredText,
  type Payloads,
} from './stored-text.js';

export type ComputationRow = Readonly<Computation>;

export const TEXT_COLUMNS = ['document', 'variables', 'input', 'outcome'] as const;
export type TextColumn = (typeof TEXT_COLUMNS)[number];

/** A commit stores at most this many rows, to stay within a statement's limit on parameters. */
export const MAX_BATCH_ROWS = 500;

export function textsOf({
  input,
  outcome,
  request,
}: RecordContents): Record<TextColumn, CanonicalText> {
  return { document: request.document, variables: request.variables, input, outcome };
}

export function textColumnsOf(rows: readonly Pick<ComputationRow, TextColumn>[]): StoredText[] {
  const stored: StoredText[] = [];
  for (const row of rows) stored.push(row.document, row.variables, row.input, row.outcome);
  return stored;
}

export function toRow({ entry, hash, input, outcome, request }: HistoryRecord): ComputationRow {
  const { requestId, operationName, clientName } = request.names;
  return {
    hash,
    requestId,
    operationName,
    clientName,
    document: storedForm(request.document),
    variables: storedForm(request.variables),
    input: storedForm(input),
    outcome: storedForm(outcome),
    ...entry,
  };
}

/** Throws an InvalidRecordError if one of the row's long texts is damaged. */
export function fromRow(row: ComputationRow, texts: Payloads): HistoryRecord {
  const textOf = (column: TextColumn): CanonicalText => resolveText(row[column], texts);
  return {
    entry: row,
    hash: row.hash,
    input: textOf('input'),
    outcome: textOf('outcome'),
    request: makeRequest(row, textOf('document'), textOf('variables')),
  };
}

/** In an export, a record's hashes, JSON keys and short fields take about this many bytes. */
const SHORT_FIELDS_BYTES = 1000;

/** Estimates a row's size without its text columns. A client can make these three names long. */
export function rowBytes({ responseKey, operationName, clientName }: ComputationRow): number {
  const names = responseKey.length + (operationName?.length ?? 0) + (clientName?.length ?? 0);
  return SHORT_FIELDS_BYTES + names;
}

/** Estimates the size of the record's line in an export, without reading a payload. */
export function lineBytes(row: ComputationRow): number {
  return TEXT_COLUMNS.reduce((sum, column) => sum + storedBytes(row[column]), rowBytes(row));
}
