// A request with an idempotency key may arrive many times. Each record that it makes is an attempt
// at one of its fields, and at most one attempt at a field is final.
import { TRANSIENT_CODES } from '../errors.js';
import { errorCodeIn } from './filter.js';
import type { Entry, RequestNames } from './format/record.js';

export interface Attempt
  extends Pick<Entry, 'requestHash' | 'responseKey'>, Pick<RequestNames, 'requestId'> {
  readonly isFinal: boolean;
}

/** An outcome is final unless it is a transient error, which a retry may not repeat. */
export function isFinalOutcome(json: string): boolean {
  const found = errorCodeIn(json);
  return !TRANSIENT_CODES.some((code) => code === found);
}

/** Attempts conflict if one key has two different requests, or the field is already final. */
export function conflictsWith(earlier: Attempt, next: Attempt): boolean {
  if (earlier.requestId !== next.requestId) return false;
  if (earlier.requestHash !== next.requestHash) return true;
  return earlier.isFinal && earlier.responseKey === next.responseKey;
}
