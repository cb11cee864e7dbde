import { keyedRequestId } from '../history/format/ids.js';
import { badRequest } from './http-errors.js';

const MAX_LENGTH = 255;

/** Returns the one request id of all requests that this caller sends with this Idempotency-Key. */
export function requestIdFor(caller: string | null, header: string): string {
  // The IETF's draft puts the key in quotes, but most clients leave them out, so both are accepted.
  const key = /^"(.*)"$/s.exec(header)?.[1]?.replace(/\\(["\\])/g, '$1') ?? header;
  if (key === '' || key.length > MAX_LENGTH) {
    throw badRequest(
      `The Idempotency-Key header must have 1 to ${MAX_LENGTH} characters, but has ${key.length}.`,
    );
  }
  return keyedRequestId(caller, key);
}

/**
 * RetryQueue runs requests with the same id one after another. A retry that arrives during its
 * first attempt then finds that attempt's records, so it is not solved again or rate-limited.
 */
export class RetryQueue {
  private readonly lastAttempts = new Map<string, Promise<unknown>>();

  run<T>(requestId: string, work: () => Promise<T>): Promise<T> {
    const result = this.lastAttempts.get(requestId)?.then(work, work) ?? work();
    this.lastAttempts.set(requestId, result);
    return result.finally(() => {
      if (this.lastAttempts.get(requestId) === result) this.lastAttempts.delete(requestId);
    });
  }
}
