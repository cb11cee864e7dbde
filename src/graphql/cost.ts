// This file charges the request's memory budget for each field's value. schema.ts wraps the
// resolvers in `metered`, so none can be forgotten.
import {
  getNamedType,
  GraphQLError,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
  responsePathAsArray,
} from 'graphql';
import { Extensions } from 'type-graphql';
import { WEIGHTS } from '../admission/budget.js';
import { LIMITS } from '../admission/limits.js';
import { measureSelections } from '../admission/selection-size.js';
import { ApiError, overLimit } from '../errors.js';
import { formatInteger } from '../notation/text.js';
import type { Context } from './context.js';
import { setAside } from './long-lists.js';

/**
 * graphql-js completes a response's lists of scalars and flat objects until they have cost this
 * much, which takes it about a millisecond. Further ones bypass it, through long-lists.ts.
 */
const SHORT_LIST_BYTES = 32 * 1024;

/** A LazyList is made only once the response is known to have room for it. */
export class LazyList<Item> {
  /** For a list of lists, `length` counts the innermost items. */
  constructor(
    readonly length: number,
    readonly make: () => Item[],
  ) {}
}

/** A LazyText is a stored text, or its JSON, that is read only once the response has room. */
export class LazyText<T> {
  constructor(
    readonly bytes: number,
    readonly make: () => Promise<T>,
  ) {}
}

/**
 * Marks a flat type: one whose fields are all plain properties, with no arguments or selections. A
 * list of it is charged as a whole and may bypass graphql-js, and its fields are not metered.
 */
export function FlatType(): ClassDecorator {
  return Extensions({ isFlat: true });
}

type FieldResolver = GraphQLFieldResolver<unknown, Context>;

export function metered(resolve: FieldResolver): FieldResolver {
  return (root, args, context, info) => {
    try {
      const value = resolve(root, args, context, info);
      const charged =
        value instanceof Promise
          ? value.then((ready) => chargeFor(ready, context, info))
          : chargeFor(value, context, info);
      return charged instanceof Promise
        ? charged.catch((error: unknown) => countAndThrow(error, context, info))
        : charged;
    } catch (error) {
      return countAndThrow(error, context, info);
    }
  };
}

/**
 * Throws a field's error or, past the limit, one error that stands for all the rest. A short query
 * can cause 100,000 errors, and finding the line and column of each would take many seconds.
 */
function countAndThrow(error: unknown, context: Context, info: GraphQLResolveInfo): never {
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

/** Charges for a field's value, and returns what graphql-js should complete. */
function chargeFor(value: unknown, context: Context, info: GraphQLResolveInfo): unknown {
  const { budget } = context.scope;
  if (typeof value === 'string') budget.spend(WEIGHTS.responseCharacter * value.length);
  if (value instanceof LazyText) {
    budget.spend(WEIGHTS.responseCharacter * value.bytes);
    return value.make();
  }
  if (!(value instanceof LazyList || Array.isArray(value))) return value;

  context.scope.throwIfAborted();
  const { fields, bytes } = measureSelections(info.fieldNodes, info.fragments);
  const { name, extensions } = getNamedType(info.returnType);
  const make = (): unknown[] => (value instanceof LazyList ? value.make() : value) as unknown[];
  if (fields > 0 && extensions.isFlat !== true) {
    budget.spend(value.length * (WEIGHTS.object + fields * WEIGHTS.field + bytes));
    return make();
  }

  if (name === 'Square') countPathSquares(value.length, context);
  const cost =
    fields === 0
      ? costOfScalars(make())
      : value.length * (WEIGHTS.object + fields * WEIGHTS.item + bytes);
  budget.spend(cost);
  if ((context.counts.listBytes += cost) <= SHORT_LIST_BYTES) return make();
  // A list that is long by itself takes a while to make, so it waits for the caller's turn.
  const step = (): [] => setAside(make(), context, info);
  return cost > SHORT_LIST_BYTES ? context.scope.inTurn(step) : step();
}

function countPathSquares(squares: number, { counts }: Context): void {
  const total = counts.pathSquares + squares;
  if (total > LIMITS.request.pathSquares) {
    throw overLimit(
      `A response may hold at most ${formatInteger(LIMITS.request.pathSquares)} path ` +
        `squares, and this path would make it ${formatInteger(total)}. ` +
        'Ask in several requests.',
    );
  }
  counts.pathSquares = total;
}

function costOfScalars(list: readonly unknown[]): number {
  let cost = WEIGHTS.object;
  if (Array.isArray(list[0])) for (const inner of list) cost += costOfScalars(inner as unknown[]);
  else cost += list.length * WEIGHTS.item;
  if (typeof list[0] !== 'string') return cost;
  for (const text of list) cost += WEIGHTS.responseCharacter * (text as string).length;
  return cost;
}
