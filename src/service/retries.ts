import DataLoader from 'dataloader';
import { ApiError } from '../errors.js';
import { readingRecord } from '../history/errors.js';
import type { CanonicalText } from '../history/format/canonical-json.js';
import { checkEntryHash, checkHashes } from '../history/format/digests.js';
import { makeRequest } from '../history/format/line.js';
import { type ComputationRow, fromRow, textColumnsOf } from '../history/store/row.js';
import type { HistoryStore } from '../history/store/store.js';
import type { StoredAttempt } from '../history/store/tables.js';
import type { PendingRequest } from '../history/write/pending-record.js';

/** Finds the earlier records of a request that is sent again with the same Idempotency-Key. */
export class Retries {
  // A database query costs about as much as a whole request, so look-ups are batched.
  private readonly attempts = new DataLoader<string, StoredAttempt[]>(
    async (requestIds) => {
      const found = await this.store.lastAttempts(requestIds);
      return requestIds.map((id) => found.filter(({ requestId }) => requestId === id));
    },
    { cache: false, maxBatchSize: 64, batchScheduleFn: setImmediate },
  );

  constructor(private readonly store: HistoryStore) {}

  /** Returns each field's latest record. Rejects if a different request has used the same key. */
  async find({ names, document, variables }: PendingRequest): Promise<StoredAttempt[]> {
    const attempts = await this.attempts.load(names.requestId);
    if (attempts.length === 0) return [];
    const { hash } = makeRequest(names, document, variables).text;
    const other = attempts.find(({ requestHash }) => requestHash !== hash);
    if (other !== undefined) {
      readingRecord(other, () => checkEntryHash(other, other.hash));
      throw new ApiError(
        'IDEMPOTENCY_KEY_REUSED',
        'This Idempotency-Key was used for a request with another document, variables, ' +
          'operation name or client name. Make a new key for each request, and repeat it only in a retry.',
      );
    }
    return attempts;
  }

  /** Loads the answer or error that a record holds. Rejects if the record fails its own hashes. */
  async outcomeOf(row: ComputationRow): Promise<CanonicalText> {
    const texts = await this.store.texts(textColumnsOf([row]));
    return readingRecord(row, () => {
      const record = fromRow(row, texts);
      checkHashes(record);
      return record.outcome;
    });
  }
}
