// A record as the computation table holds it: flat, with each long text replaced by a reference.
import type { CanonicalText } from '../format/canonical-json.js';
import { codecOf } from '../format/codec.js';
import type { Contents, Entry, HistoryRecord, RequestNames } from '../format/record.js';
import { storedBytes, storedForm, type StoredText } from './stored-text.js';

export const TEXT_COLUMNS = ['document', 'variables', 'input', 'outcome'] as const;
export type TextColumn = (typeof TEXT_COLUMNS)[number];

export type ComputationRow = Entry &
  RequestNames &
  Readonly<Record<TextColumn, StoredText>> & { readonly hash: string };

export function textsOf({ input, outcome, request }: Contents): Record<TextColumn, CanonicalText> {
  return { document: request.document, variables: request.variables, input, outcome };
}

/** The columns that follow from a record's contents. */
export type ContentColumns = RequestNames &
  Pick<ComputationRow, TextColumn | 'inputHash' | 'outcomeHash' | 'requestHash'>;

/** Adds the columns of `contents` to `row`. In place, since copying a row costs as much as hashing it. */
export function withContents<Row extends object>(
  row: Row,
  contents: Contents,
): Row & ContentColumns {
  const { input, outcome, request } = contents;
  return Object.assign(row, request.names, {
    inputHash: input.hash,
    outcomeHash: outcome.hash,
    requestHash: request.text.hash,
    document: storedForm(request.document),
    variables: storedForm(request.variables),
    input: storedForm(input),
    outcome: storedForm(outcome),
  });
}

/** `textOf` gives what a text column holds or refers to. */
export function fromRow(
  row: ComputationRow,
  textOf: (stored: StoredText) => CanonicalText,
): HistoryRecord {
  return {
    entry: row,
    hash: row.hash,
    input: textOf(row.input),
    outcome: textOf(row.outcome),
    request: codecOf(row).request(row, textOf(row.document), textOf(row.variables)),
  };
}

/** The hashes, keys and short fields of a line. */
const SHORT_FIELDS_BYTES = 1000;

/** About the size of a row. Only its three names have a length that a client chooses. */
export function rowBytes({ responseKey, operationName, clientName }: ComputationRow): number {
  const names = responseKey.length + (operationName?.length ?? 0) + (clientName?.length ?? 0);
  return SHORT_FIELDS_BYTES + names;
}

/** About the length of the record's line, known without reading a payload. */
export function lineBytes(row: ComputationRow): number {
  return TEXT_COLUMNS.reduce((sum, column) => sum + storedBytes(row[column]), rowBytes(row));
}
