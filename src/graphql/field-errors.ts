// A page of a hundred records, each with a thousand fields that fail, is a small request. Locating
// and sending all of its errors would take many seconds, so those past the limit share one.
import { GraphQLError, type GraphQLResolveInfo, responsePathAsArray } from 'graphql';
import { ApiError } from '../errors.js';
import type { Context, FieldResolver } from './context.js';

export function chargingErrors(resolve: FieldResolver): FieldResolver {
  return (root, args, context, info) => {
    const fail = (error: unknown): never => {
      throw chargeError(error, context, info);
    };
    try {
      const value = resolve(root, args, context, info);
      return value instanceof Promise ? value.catch(fail) : value;
    } catch (error) {
      return fail(error);
    }
  };
}

/** Returns what to throw in the place of `error`. */
function chargeError(error: unknown, context: Context, info: GraphQLResolveInfo): unknown {
  if (error instanceof ApiError && error.details.computationId !== undefined) return error;
  if (context.excessError !== undefined) return context.excessError;
  try {
    context.account.charge('errors', 1);
    return error;
  } catch (overLimit) {
    const originalError = overLimit as ApiError;
    // graphql-js takes an error that has a path as it is.
    const path = responsePathAsArray(info.path);
    return (context.excessError = new GraphQLError(originalError.message, { path, originalError }));
  }
}

/** In place, because Apollo goes on to format the same list. */
export function dropRepeatedErrors(errors: readonly GraphQLError[]): void {
  (errors as GraphQLError[]).splice(0, errors.length, ...new Set(errors));
}
