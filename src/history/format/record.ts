// A record is what the history keeps of one computation: its input, its outcome (the answer or the
// error), the GraphQL request, and an entry. The entry holds the short fields, a digest of each
// other part, and the previous record's hash, which links the records into a chain.
import type { z } from 'zod';
import type { CanonicalText } from './canonical-json.js';
import type { ENTRY, REQUEST_NAMES } from './version-1.js';

export const VERSION = 1;
export const WRONG_VERSION_MESSAGE = `expected ${VERSION}; a newer KnightQL may read it`;

/** Returns whether every database's text column would store the value unchanged. */
export function isPlainText(value: string): boolean {
  return value.isWellFormed() && !value.includes('\0');
}

export function isDigest(value: unknown): value is string {
  return typeof value === 'string' && value.length === 64 && !/[^0-9a-f]/.test(value);
}

/** A sequence is a record's number in the chain, from 1. It must fit in a GraphQL Int. */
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

/** These are a record's large parts, of which its entry holds only the digests. */
export interface RecordContents {
  readonly input: CanonicalText;
  readonly outcome: CanonicalText;
  readonly request: RecordedRequest;
}

export interface HistoryRecord extends RecordContents {
  readonly entry: Entry;
  /** This is the SHA-256 of the entry. */
  readonly hash: string;
}

/** A receipt omits the request, since that may hold other questions. */
export type RecordWithoutRequest = Omit<HistoryRecord, 'request'>;

/** A head identifies a record, and through its hash every record before it. */
export interface ChainHead {
  readonly sequence: number;
  readonly hash: string;
}

/** Appending needs the newest record's time too, since no record may be dated before it. */
export type DatedHead = ChainHead & Pick<Entry, 'createdAt'>;

/** An empty history has this head. */
export const GENESIS: DatedHead = { sequence: 0, hash: '0'.repeat(64), createdAt: -Infinity };
