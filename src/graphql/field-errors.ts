// A page of a hundred records, each with a thousand fields that fail, is a small request. Locating
// and sending all of its errors would take many seconds, so those past the limit share one.
import { GraphQLError, type GraphQLResolveInfo, responsePathAsArray } from 'graphql';
import { LIMITS } from '../admission/limits.js';
import { ApiError, overLimit } from '../errors.js';
import type { Context } from './context.js';

/** Throws a field's error or, past the limit, the one error that stands for all the rest. */
export function throwCounted(error: unknown, context: Context, info: GraphQLResolveInfo): never {
  const isRecorded = error instanceof ApiError && error.details.computationId !== undefined;
  const limit = LIMITS.request.errors;
  if (isRecorded || ++context.counts.errors <= limit) throw error;
  // graphql-js does not wrap or locate an error that already has a path.
  throw (context.excessError ??= new GraphQLError('Too many errors.', {
    path: responsePathAsArray(info.path),
    originalError: overLimit(`Over ${limit} fields failed. The errors of the others are left out.`),
  }));
}
