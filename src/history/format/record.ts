import type { z } from 'zod';
import type { CanonicalText } from './canonical-json.js';
import type { ENTRY, REQUEST_NAMES } from './version-1.js';

export const VERSION = 1;
export const OTHER_VERSION = `expected ${VERSION}; a newer KnightQL may read it`;

/** What every database's text column holds unchanged. */
export function isPlainText(value: string): boolean {
  return value.isWellFormed() && !value.includes('\0');
}

export function isDigest(value: unknown): value is string {
  return typeof value === 'string' && value.length === 64 && !/[^0-9a-f]/.test(value);
}

/** What a GraphQL Int holds. */
export const MAX_SEQUENCE = 2 ** 31 - 1;

export type Entry = Readonly<z.infer<z.ZodObject<typeof ENTRY>>>;
export type Status = Entry['status'];
export type ReplayOutcome = NonNullable<Entry['replayOutcome']>;

/** The request's short fields, by which the history can be filtered. */
export type RequestNames = Readonly<z.infer<z.ZodObject<typeof REQUEST_NAMES>>>;

export interface RecordedRequest {
  readonly names: RequestNames;
  readonly document: CanonicalText;
  readonly variables: CanonicalText;
  /** All of the above, as `requestHash` covers it. */
  readonly text: CanonicalText;
}

/** The parts of a record that its entry holds only as digests. */
export interface Contents {
  readonly input: CanonicalText;
  readonly outcome: CanonicalText;
  readonly request: RecordedRequest;
}

export interface HistoryRecord extends Contents {
  readonly entry: Entry;
  readonly hash: string;
}

/** A record without its request, which may hold other questions. A receipt shows this much. */
export type RecordWithoutRequest = Omit<HistoryRecord, 'request'>;

/** A record, and through its hash each one before it. */
export interface ChainHead {
  readonly sequence: number;
  readonly hash: string;
}

/** What the next record needs to know of the newest one. */
export type Head = ChainHead & Pick<Entry, 'createdAt'>;

/** The head of an empty history. */
export const GENESIS: Head = { sequence: 0, hash: '0'.repeat(64), createdAt: -Infinity };
