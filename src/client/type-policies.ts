import { mergePages } from './merge-pages.js';

/**
 * Give these to Apollo Client's InMemoryCache, together with `possibleTypes`.
 *
 * A solver's result has no id, and its `computationId` differs on each call. Unless results are
 * merged, two watched queries that select different fields overwrite each other's result in the
 * cache. They then refetch without end, and each refetch adds a record to the history.
 */
export const typePolicies = {
  Query: { fields: { history: { keyArgs: ['filter'], merge: mergePages } } },
  ComputationResult: { merge: true },
  ComputationError: { merge: true },
  RequestInfo: { merge: true },
  SignedCheckpoint: { merge: true },
  Verification: { merge: true },
};
