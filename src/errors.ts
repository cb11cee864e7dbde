import { formatInteger } from './notation/text.js';

/** docs/api.md explains each of these codes. */
export type ErrorCode =
  | 'BAD_USER_INPUT'
  | 'LIMIT_EXCEEDED'
  | 'RATE_LIMITED'
  | 'TIMEOUT'
  | 'OVERLOADED'
  | 'CANCELLED'
  | 'NOT_FOUND'
  | 'IDEMPOTENCY_KEY_REUSED'
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'DAMAGED_RECORD'
  | 'STORAGE_UNAVAILABLE'
  | 'ISSUER_UNAVAILABLE'
  | 'NO_SIGNING_KEY'
  | 'INTERNAL_SERVER_ERROR';

interface Details {
  /** A failed computation has an id if it was recorded in the history. */
  readonly computationId?: string;
  /** A DAMAGED_RECORD error gives the sequence number of its record. */
  readonly sequence?: number | undefined;
  readonly retryAfterSeconds?: number;
  /** This is the WWW-Authenticate header, which tells missing credentials from refused ones. */
  readonly challenge?: string;
}

/** An ApiError has a code and a message that are meant for the client. */
export class ApiError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details: Details = {},
  ) {
    super(message);
  }
}

/** A transient error comes from the server's state at that moment, not from what was asked. */
export const TRANSIENT_CODES: readonly ErrorCode[] = [
  'TIMEOUT',
  'OVERLOADED',
  'CANCELLED',
  'INTERNAL_SERVER_ERROR',
];

export function isTransient(code: string | undefined): boolean {
  return TRANSIENT_CODES.some((transient) => transient === code);
}

export function badInput(message: string): ApiError {
  return new ApiError('BAD_USER_INPUT', message);
}

export function overLimit(message: string): ApiError {
  return new ApiError('LIMIT_EXCEEDED', message);
}

export function invalidToken(message: string): ApiError {
  return new ApiError('UNAUTHENTICATED', message, { challenge: 'Bearer error="invalid_token"' });
}

export function overloaded(reason: string): ApiError {
  return new ApiError(
    'OVERLOADED',
    `The server cannot take this now: ${reason}. Try again shortly.`,
  );
}

/** Throws BAD_USER_INPUT if `value` is below `least`, and LIMIT_EXCEEDED if it is above `limit`. */
export function checkRange(name: string, value: number, least: number, limit = Infinity): void {
  if (!Number.isInteger(value) || value < least) {
    throw badInput(`${name} must be at least ${least}, but is ${value}.`);
  }
  if (value > limit)
    throw overLimit(`${name} may be at most ${formatInteger(limit)}, but is ${value}.`);
}

/** Throws LIMIT_EXCEEDED if the argument `name` lists too many `items`, such as "squares". */
export function checkListed(
  name: string,
  count: number,
  most: number,
  items: string,
  advice = '',
): void {
  if (count <= most) return;
  throw overLimit(
    `${name} may list at most ${formatInteger(most)} ${items}, ` +
      `but lists ${formatInteger(count)}.${advice}`,
  );
}
