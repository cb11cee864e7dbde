import { mergePages } from './merge-pages.js';

/**
 * Give these to Apollo Client's InMemoryCache, together with `possibleTypes`.
 *
 * An answer has no id, and its `computationId` differs on each call. Unless answers are merged, two
 * watchers that select different fields evict each other's and refetch without end, each time
 * writing a record.
 */
export const typePolicies = {
  Query: { fields: { history: { keyArgs: ['filter'], merge: mergePages } } },
  ComputationResult: { merge: true },
  ComputationError: { merge: true },
  RequestInfo: { merge: true },
  SignedCheckpoint: { merge: true },
  Verification: { merge: true },
};
