import type { CanonicalText } from './canonical-json.js';
import { type Contents, type HistoryRecord, RecordedRequest } from './record.js';
import type { ComputationRow } from './storage/entities.js';
import { isInline, storedBytes, storedForm, type StoredText } from './stored-text.js';

type FourOf<T> = readonly [T, T, T, T];

export function toRow({ entry, hash, input, outcome, request }: HistoryRecord): ComputationRow {
  return {
    sequence: entry.sequence,
    version: entry.version,
    id: entry.id,
    createdAt: entry.createdAt,
    kind: entry.kind,
    status: entry.status,
    durationMs: entry.durationMs,
    solverVersion: entry.solverVersion,
    responseKey: entry.responseKey,
    replayOf: entry.replayOf,
    replayOutcome: entry.replayOutcome,
    caller: entry.caller,
    inputSummary: entry.inputSummary,
    summary: entry.summary,
    inputHash: entry.inputHash,
    outcomeHash: entry.outcomeHash,
    requestHash: entry.requestHash,
    previousHash: entry.previousHash,
    hash,
    requestId: request.requestId,
    operationName: request.operationName,
    clientName: request.clientName,
    document: storedForm(request.document),
    variables: storedForm(request.variables),
    input: storedForm(input),
    outcome: storedForm(outcome),
  };
}

/** `texts` are what `storedTexts` gave, read. */
export function fromRow(row: ComputationRow, texts: readonly CanonicalText[]): HistoryRecord {
  const [document, variables, input, outcome] = texts as FourOf<CanonicalText>;
  const { requestId, operationName, clientName, caller } = row;
  const request = new RecordedRequest({
    requestId,
    operationName,
    clientName,
    caller,
    document,
    variables,
  });
  return { entry: row, hash: row.hash, input, outcome, request };
}

export function storedTexts(row: ComputationRow): StoredText[] {
  return [row.document, row.variables, row.input, row.outcome];
}

/** The hashes, keys and short fields of a line. */
const LINE_OVERHEAD_BYTES = 1000;

/** About the length of the record's line, known without reading a payload. */
export function lineBytes(row: ComputationRow): number {
  const names = [row.responseKey, row.operationName ?? '', row.clientName ?? ''];
  return (
    names.reduce((sum, name) => sum + name.length, LINE_OVERHEAD_BYTES) +
    storedTexts(row).reduce((sum, stored) => sum + storedBytes(stored), 0)
  );
}

/** The texts of a record that go to the payload table. */
export function largeTexts({ input, outcome, request }: Contents): CanonicalText[] {
  return [request.document, request.variables, input, outcome].filter((text) => !isInline(text));
}
