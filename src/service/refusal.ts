export type ErrorCode =
  | 'BAD_USER_INPUT'
  | 'LIMIT_EXCEEDED'
  | 'TIMEOUT'
  | 'OVERLOADED'
  | 'NOT_FOUND'
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'STORAGE_UNAVAILABLE'
  | 'INTERNAL_SERVER_ERROR';

/** For a refusal of a whole request. One of a field leaves the status 200. */
export const HTTP_STATUS: Record<ErrorCode, number> = {
  BAD_USER_INPUT: 400,
  LIMIT_EXCEEDED: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  INTERNAL_SERVER_ERROR: 500,
  OVERLOADED: 503,
  STORAGE_UNAVAILABLE: 503,
  TIMEOUT: 504,
};

/** An error whose code and message are meant for the client. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    /** The record of this failure, if it has one. */
    readonly computationId?: string,
  ) {
    super(message);
  }
}

export function badInput(message: string): Refusal {
  return new Refusal('BAD_USER_INPUT', message);
}

export function overLimit(message: string): Refusal {
  return new Refusal('LIMIT_EXCEEDED', message);
}

export function overloaded(reason: string): Refusal {
  return new Refusal(
    'OVERLOADED',
    `The server cannot take this now: ${reason}. Try again shortly.`,
  );
}

/** Refuses `value` below `least` as a mistake, and above `limit` as too much. */
export function checkRange(name: string, value: number, least: number, limit = Infinity): void {
  if (!Number.isInteger(value) || value < least) {
    throw badInput(`${name} must be at least ${least}, but is ${value}.`);
  }
  if (value > limit) throw overLimit(`${name} may be at most ${grouped(limit)}, but is ${value}.`);
}

/** 1234567 as 1,234,567. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

const MAX_QUOTED = 40;

/** A client's text for a message: shortened, and escaped so that it stays one line of text. */
export function quote(text: string): string {
  return JSON.stringify(shorten(text, MAX_QUOTED));
}

export function shorten(text: string, length: number): string {
  return (text.length > length ? `${text.slice(0, length)}...` : text).toWellFormed();
}

export function mebibytes(bytes: number): string {
  return `${bytes / 2 ** 20} MiB`;
}
