// A request with an idempotency key may arrive many times. Each record that it makes is an attempt
// at one of its fields, and at most one attempt at a field is final.
import { TRANSIENT_CODES } from '../errors.js';
import { errorCodeIn } from './filter.js';
import type { Entry, RequestNames } from './format/record.js';

export interface Attempt
  extends Pick<Entry, 'requestHash' | 'responseKey'>, Pick<RequestNames, 'requestId'> {
  readonly isFinal: boolean;
}

/** An answer is final, and so is any error but one that a retry may not meet. */
export function isFinalOutcome(json: string): boolean {
  const found = errorCodeIn(json);
  return !TRANSIENT_CODES.some((code) => code === found);
}

/** Whether an earlier attempt with the same key is of another request, or has settled the field. */
export function conflictsWith(earlier: Attempt, next: Attempt): boolean {
  if (earlier.requestId !== next.requestId) return false;
  if (earlier.requestHash !== next.requestHash) return true;
  return earlier.isFinal && earlier.responseKey === next.responseKey;
}
