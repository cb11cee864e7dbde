// A page of a hundred records, each with a thousand fields that fail, is a small request. Locating
// and sending all of its errors would take many seconds, so those past the limit share one.
import {
  GraphQLError,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
  responsePathAsArray,
} from 'graphql';
import { LIMITS } from '../../service/limits.js';
import { overLimit, Refusal } from '../../service/refusal.js';

export class FieldErrors {
  private count = 0;
  private theRest: GraphQLError | undefined;

  /** What to throw in the place of `error`. */
  admit(error: unknown, info: GraphQLResolveInfo): unknown {
    const isRecorded = error instanceof Refusal && error.computationId !== undefined;
    if (isRecorded || ++this.count <= LIMITS.response.errors) return error;
    if (this.theRest === undefined) {
      const message = `Over ${LIMITS.response.errors} fields failed. The errors of the others are left out.`;
      // graphql-js takes an error that has a path as it is.
      this.theRest = new GraphQLError(message, {
        path: responsePathAsArray(info.path),
        originalError: overLimit(message),
      });
    }
    return this.theRest;
  }

  /** In place, because Apollo goes on to format the same list. */
  dropRepeats(errors: readonly GraphQLError[]): void {
    if (this.theRest === undefined) return;
    const distinct = new Set(errors);
    (errors as GraphQLError[]).splice(0, errors.length, ...distinct);
  }
}

type Resolver = GraphQLFieldResolver<unknown, { readonly fieldErrors: FieldErrors }>;

export function limitingErrors(resolve: Resolver): Resolver {
  return (root, args, context, info) => {
    const fail = (error: unknown): never => {
      throw context.fieldErrors.admit(error, info);
    };
    try {
      const value = resolve(root, args, context, info);
      return value instanceof Promise ? value.catch(fail) : value;
    } catch (error) {
      return fail(error);
    }
  };
}
