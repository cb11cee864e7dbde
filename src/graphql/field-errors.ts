// A short query can cause 100,000 errors in fields. Finding the line and column of each and sending
// it would take many seconds, so past a limit all further fields share one error.
import { GraphQLError, type GraphQLResolveInfo, responsePathAsArray } from 'graphql';
import { LIMITS } from '../admission/limits.js';
import { ApiError, overLimit } from '../errors.js';
import type { Context } from './context.js';

/** Throws a field's error or, past the limit, the one error that stands for all the rest. */
export function countAndThrow(error: unknown, context: Context, info: GraphQLResolveInfo): never {
  // An error that has a record in the history is always sent, since the client needs its id.
  const isRecorded = error instanceof ApiError && error.details.computationId !== undefined;
  const limit = LIMITS.request.errors;
  if (isRecorded || ++context.counts.errors <= limit) throw error;
  // The shared error is given a path, since graphql-js then passes it on without locating it.
  throw (context.excessError ??= new GraphQLError('Too many errors.', {
    path: responsePathAsArray(info.path),
    originalError: overLimit(`Over ${limit} fields failed. Further errors are left out.`),
  }));
}
