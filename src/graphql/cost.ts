// What a field's value costs the request. No resolver charges anything: schema.ts wraps every
// field that can be large in `chargingValue`, so none can be forgotten.
import {
  getNamedType,
  getNullableType,
  type GraphQLField,
  type GraphQLResolveInfo,
  isListType,
} from 'graphql';
import { Extensions } from 'type-graphql';
import type { Meter } from '../admission/account.js';
import { FIELD_BYTES, weightOfItem } from '../admission/shape.js';
import type { Context, FieldResolver } from './context.js';

/** What an array holds in memory: for itself, and for each item. No number is longer when sent. */
const LIST_BYTES = 64;
const ITEM_BYTES = 8;
/** A field of a plain object, such as a coordinate with its punctuation. */
const PLAIN_FIELD_BYTES = 10;
/** An object of the response, before its fields. */
const OBJECT_BYTES = 24;

const UNBOUNDED_SCALARS = ['String', 'BigInt', 'JSON'];

/** A value whose size is declared, so that it is made only once it has been paid for. */
export class Deferred<T> {
  private constructor(
    readonly size: { readonly bytes: number; readonly items: number },
    readonly make: () => T | Promise<T>,
  ) {}

  static text<T>(bytes: number, make: () => T | Promise<T>): Deferred<T> {
    return new Deferred({ bytes, items: 0 }, make);
  }

  /** For a list of lists, `items` counts the innermost. */
  static list<T>(items: number, make: () => T[]): Deferred<T[]> {
    return new Deferred({ bytes: 0, items }, make);
  }
}

interface PlainType {
  readonly meter?: Meter;
}

/**
 * Marks an object type whose fields are all short properties, so that a long list of it can go into
 * the response as it is. With a `meter`, its objects are also counted there.
 */
export function Plain(plain: PlainType = {}): ClassDecorator {
  return Extensions({ plain });
}

/** The operation's own weight covers every other field. */
export function canBeLarge({ type }: GraphQLField<unknown, unknown>): boolean {
  return isListType(getNullableType(type)) || UNBOUNDED_SCALARS.includes(getNamedType(type).name);
}

export function chargingValue(resolve: FieldResolver): FieldResolver {
  return (root, args, context, info) => {
    const value = resolve(root, args, context, info);
    return value instanceof Promise
      ? value.then((ready) => chargeValue(ready, context, info))
      : chargeValue(value, context, info);
  };
}

/** Returns what graphql-js should complete. */
function chargeValue(value: unknown, context: Context, info: GraphQLResolveInfo): unknown {
  const { account } = context;
  if (typeof value === 'string') {
    if (value.length > FIELD_BYTES) account.charge('sent', value.length);
    return value;
  }
  if (!(value instanceof Deferred || Array.isArray(value))) return value;

  // Once there is no room, every further list would only be measured to be refused.
  account.throwIfStopped();
  const { bytes, items } = value instanceof Deferred ? value.size : measure(value);
  const make = value instanceof Deferred ? value.make : () => value as unknown[];
  if (items === 0) {
    account.charge('sent', bytes);
    return make();
  }

  const hasFields = info.fieldNodes[0]?.selectionSet !== undefined;
  const plain = getNamedType(info.returnType).extensions.plain as PlainType | undefined;
  if (plain?.meter !== undefined) account.charge(plain.meter, items);
  const itemBytes = hasFields
    ? OBJECT_BYTES + weightOfItem(info, plain && PLAIN_FIELD_BYTES)
    : ITEM_BYTES;
  account.charge('sent', bytes + items * itemBytes);

  const list = make() as unknown[];
  const canGoWhole = !hasFields || plain !== undefined;
  return canGoWhole && context.longLists?.takes(list, items, info) === true ? [] : list;
}

function measure(
  list: readonly unknown[],
  size = { bytes: 0, items: 0 },
): Deferred<unknown>['size'] {
  size.bytes += LIST_BYTES;
  if (Array.isArray(list[0])) {
    for (const inner of list) measure(inner as unknown[], size);
    return size;
  }
  size.items += list.length;
  if (typeof list[0] === 'string') for (const text of list) size.bytes += (text as string).length;
  return size;
}
