// This file writes a record as one line of JSON. Stored hashes depend on every byte of its output.
import { InvalidRecordError } from '../errors.js';
import { sha256 } from '../platform.js';
import { CanonicalText } from './canonical-json.js';
import {
  type Entry,
  type RecordWithoutRequest,
  type HistoryRecord,
  WRONG_VERSION_MESSAGE,
  type RecordedRequest,
  type RequestNames,
  VERSION,
} from './record.js';

// Null is written directly, since many fields are null and calling JSON.stringify is slower.
const json = (value: unknown): string => (value === null ? 'null' : JSON.stringify(value));

export function hashEntry(entry: Entry): string {
  return sha256(entryJson(entry));
}

/** Builds the request's canonical JSON by hand, so that a long part is not serialised twice. */
export function makeRequest(
  names: RequestNames,
  document: CanonicalText,
  variables: CanonicalText,
): RecordedRequest {
  const { caller, clientName, operationName, requestId } = names;
  const text = new CanonicalText(
    `{"caller":${json(caller)},"clientName":${json(clientName)},"document":${document.json},` +
      `"operationName":${json(operationName)},"requestId":${json(requestId)},` +
      `"variables":${variables.json}}`,
  );
  return { names, document, variables, text };
}

/** Returns the record's line in an export, without the line break. */
export function makeLine({ entry, hash, input, outcome, request }: HistoryRecord): string {
  return (
    `{"entry":${entryJson(entry)},"hash":"${hash}","input":${input.json},` +
    `"outcome":${outcome.json},"request":${request.text.json}}`
  );
}

/** Returns the JSON that a receipt holds. It has no hash, which can be computed from the entry. */
export function makeLineWithoutRequest({ entry, input, outcome }: RecordWithoutRequest): string {
  return `{"entry":${entryJson(entry)},"input":${input.json},"outcome":${outcome.json}}`;
}

/** Writes the keys in canonical order. A damaged entry still gives JSON, so it can be exported. */
function entryJson(entry: Entry): string {
  if ((entry.version as number) !== VERSION)
    throw notARecord(`entry.version: ${WRONG_VERSION_MESSAGE}`);
  return (
    `{"caller":${json(entry.caller)},"createdAt":${timeJson(entry.createdAt)},` +
    `"durationMs":${json(entry.durationMs)},"id":${json(entry.id)},` +
    `"inputHash":"${entry.inputHash}","inputSummary":${json(entry.inputSummary)},` +
    `"kind":${json(entry.kind)},"outcomeHash":"${entry.outcomeHash}",` +
    `"previousHash":"${entry.previousHash}","replayOf":${json(entry.replayOf)},` +
    `"replayOutcome":${json(entry.replayOutcome)},"requestHash":"${entry.requestHash}",` +
    `"responseKey":${json(entry.responseKey)},"sequence":${entry.sequence},` +
    `"solverVersion":${json(entry.solverVersion)},"status":${json(entry.status)},` +
    `"summary":${json(entry.summary)},"version":${VERSION}}`
  );
}

let lastTime = { milliseconds: NaN, json: '' };

/** The last result is cached, since formatting is slow and the records of a commit share a time. */
function timeJson(milliseconds: number): string {
  if (milliseconds !== lastTime.milliseconds)
    lastTime = { milliseconds, json: json(new Date(milliseconds)) };
  return lastTime.json;
}

export function notARecord(reason: string): InvalidRecordError {
  return new InvalidRecordError(`is not a record (${reason})`);
}
