// A request with an idempotency key may be retried, so one of its GraphQL fields may be recorded
// several times. Each such record is an attempt. Once an attempt is final, retries reuse its
// outcome, and that field is not recorded again.
import type { Entry, RequestNames } from './format/record.js';

export interface Attempt
  extends Pick<Entry, 'requestHash' | 'responseKey'>, Pick<RequestNames, 'requestId'> {
  /** An attempt is final unless it failed with a transient error, which a retry might avoid. */
  readonly isFinal: boolean;
}

/** `next` conflicts if it reuses a key for another request, or its field has a final attempt. */
export function conflictsWith(earlier: Attempt, next: Attempt): boolean {
  if (earlier.requestId !== next.requestId) return false;
  if (earlier.requestHash !== next.requestHash) return true;
  return earlier.isFinal && earlier.responseKey === next.responseKey;
}
