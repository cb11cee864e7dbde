import type { z } from 'zod';
import type { CanonicalText } from './canonical-json.js';
import type { ENTRY, REQUEST_NAMES } from './version-1.js';

export const VERSION = 1;
export const OTHER_VERSION = `expected ${VERSION}; a newer KnightQL may read it`;

/** Returns whether every database's text column would store the value unchanged. */
export function isPlainText(value: string): boolean {
  return value.isWellFormed() && !value.includes('\0');
}

export function isDigest(value: unknown): value is string {
  return typeof value === 'string' && value.length === 64 && !/[^0-9a-f]/.test(value);
}

/** This is the largest GraphQL Int. */
export const MAX_SEQUENCE = 2 ** 31 - 1;

export type Entry = Readonly<z.infer<z.ZodObject<typeof ENTRY>>>;
export type Status = Entry['status'];
export type ReplayOutcome = NonNullable<Entry['replayOutcome']>;

/** These are the request's short fields, by which the history can be filtered. */
export type RequestNames = Readonly<z.infer<z.ZodObject<typeof REQUEST_NAMES>>>;

export interface RecordedRequest {
  readonly names: RequestNames;
  readonly document: CanonicalText;
  readonly variables: CanonicalText;
  /** This is the whole request as JSON, which `requestHash` covers. */
  readonly text: CanonicalText;
}

/** A record's entry holds these parts only as digests. */
export interface Contents {
  readonly input: CanonicalText;
  readonly outcome: CanonicalText;
  readonly request: RecordedRequest;
}

export interface HistoryRecord extends Contents {
  readonly entry: Entry;
  readonly hash: string;
}

/** A receipt shows only this much, since the request may hold other questions. */
export type RecordWithoutRequest = Omit<HistoryRecord, 'request'>;

/** A head identifies a record, and through its hash every record before it. */
export interface ChainHead {
  readonly sequence: number;
  readonly hash: string;
}

/** The writer needs this much of the newest record to append the next. */
export type Head = ChainHead & Pick<Entry, 'createdAt'>;

/** An empty history has this head. */
export const GENESIS: Head = { sequence: 0, hash: '0'.repeat(64), createdAt: -Infinity };
