import type { CanonicalText } from './canonical-json.js';
import type { ValuesOf } from './fields.js';
import type { VERSION_1 } from './version-1.js';

/** What a GraphQL Int holds. */
export const MAX_SEQUENCE = 2 ** 31 - 1;

export type Entry = ValuesOf<typeof VERSION_1.entry>;
export type Status = Entry['status'];
export type ReplayOutcome = NonNullable<Entry['replayOutcome']>;

/** The request's short fields, by which the history can be filtered. */
export type RequestNames = ValuesOf<typeof VERSION_1.request>;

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
export type Excerpt = Omit<HistoryRecord, 'request'>;

/** What the next record needs to know of the newest one. */
export type Head = Pick<Entry, 'sequence' | 'createdAt'> & Pick<HistoryRecord, 'hash'>;

/** The head of an empty history. */
export const GENESIS: Head = { sequence: 0, hash: '0'.repeat(64), createdAt: -Infinity };
