import type { CanonicalText } from '../format/canonical-json.js';
import type { Entry, RecordedRequest } from '../format/record.js';

/** The writer fills in these fields of a record's entry. */
type DerivedField = 'version' | 'id' | 'caller' | 'inputHash' | 'outcomeHash' | 'requestHash';
export type ChainPosition = 'sequence' | 'previousHash' | 'createdAt';

/** The remaining fields say what was computed, and come from whoever appends the record. */
export type RecordFields = Omit<Entry, DerivedField | ChainPosition>;

/** The records of one request share this object, so that it is copied and hashed once. */
export type PendingRequest = Omit<RecordedRequest, 'text'>;

/** A pending record has not yet been hashed or linked into the chain. */
export interface PendingRecord {
  readonly fields: RecordFields;
  readonly input: CanonicalText;
  readonly outcome: CanonicalText;
  readonly request: PendingRequest;
}
