// These checks throw an InvalidRecordError if a part of a record does not match its digest.
import { InvalidRecordError } from '../errors.js';
import { hashEntry } from './line.js';
import type { Entry, RecordWithoutRequest, HistoryRecord } from './record.js';

export function checkEntryHash(entry: Entry, hash: string): void {
  ensure(hashEntry(entry) === hash, 'its entry does not match its hash');
}

export function checkHashesWithoutRequest({
  entry,
  hash,
  input,
  outcome,
}: RecordWithoutRequest): void {
  checkEntryHash(entry, hash);
  ensure(input.hash === entry.inputHash, 'its input does not match inputHash');
  ensure(outcome.hash === entry.outcomeHash, 'its outcome does not match outcomeHash');
}

export function checkHashes(record: HistoryRecord): void {
  const { entry, request } = record;
  checkHashesWithoutRequest(record);
  ensure(request.text.hash === entry.requestHash, 'its request does not match requestHash');
  ensure(request.names.caller === entry.caller, 'its entry and request name different callers');
}

function ensure(condition: boolean, evidence: string): void {
  if (!condition) throw InvalidRecordError.changed(evidence);
}
