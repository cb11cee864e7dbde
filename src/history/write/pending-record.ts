import type { CanonicalText } from '../format/canonical-json.js';
import type { Entry, RecordedRequest } from '../format/record.js';

/** The entry's fields that the writer works out. */
type Derived = 'version' | 'id' | 'caller' | 'inputHash' | 'outcomeHash' | 'requestHash';
/** Those that give a record its place in the chain. */
export type ChainPosition = 'sequence' | 'previousHash' | 'createdAt';

/** Those that say what was computed. */
export type RecordFields = Omit<Entry, Derived | ChainPosition>;

/** The drafts of one request share this object, so that it is copied and hashed once. */
export type PendingRequest = Omit<RecordedRequest, 'text'>;

/** A record before it is hashed and given its place in the chain. */
export interface PendingRecord {
  readonly fields: RecordFields;
  readonly input: CanonicalText;
  readonly outcome: CanonicalText;
  readonly request: PendingRequest;
}
