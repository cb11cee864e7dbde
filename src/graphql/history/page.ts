import { ArgsType, Field, Int, ObjectType } from 'type-graphql';
import { badInput, checkRange } from '../../errors.js';
import type { Selection } from '../../history/store/selection.js';
import type { ComputationRow } from '../../history/store/row.js';
import { makeCursor, parseCursor } from './cursor.js';
import { FilterArgs } from './filter.js';
import { type HistorySession, MAX_PAGE_SIZE } from './session.js';

const DEFAULT_PAGE_SIZE = 20;

@ArgsType()
export class HistoryArgs extends FilterArgs {
  @Field(() => Int, {
    nullable: true,
    description: 'How many of the newest matching records to return, up to 100.',
  })
  first?: number | null;

  @Field(() => String, { nullable: true, description: 'Only records older than this cursor.' })
  after?: string | null;

  @Field(() => Int, {
    nullable: true,
    description: 'How many of the oldest matching records to return. Give first or last, not both.',
  })
  last?: number | null;

  @Field(() => String, {
    nullable: true,
    description: 'Only records newer than this cursor. Use it with last to fetch new arrivals.',
  })
  before?: string | null;
}

export interface PageRequest {
  readonly size: number;
  readonly from: 'newest' | 'oldest';
  /** These two bounds are sequence numbers, and both are exclusive. */
  readonly olderThan: number | undefined;
  readonly newerThan: number | undefined;
}

// graphql-js calls a field that is a function only if the query selects it.
@ObjectType({ description: 'Where a page lies among the matching records.', simpleResolvers: true })
export class PageInfo {
  readonly rows!: ComputationRow[];

  @Field(() => Boolean, {
    description:
      'Whether older records match. With first, records beyond the before cursor do not count.',
  })
  readonly hasNextPage!: () => Promise<boolean>;

  @Field(() => Boolean, {
    description:
      'Whether newer records match. With last, records beyond the after cursor do not count.',
  })
  readonly hasPreviousPage!: () => Promise<boolean>;

  @Field(() => String, {
    nullable: true,
    description: 'The cursor of the newest edge, or null on an empty page.',
  })
  readonly startCursor!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'The cursor of the oldest edge, or null on an empty page.',
  })
  readonly endCursor!: string | null;
}

export function parsePageRequest({ first, after, last, before }: HistoryArgs): PageRequest {
  if (first != null && last != null) {
    throw badInput(`first (${first}) and last (${last}) cannot be combined. Give one of them.`);
  }
  const size = last ?? first ?? DEFAULT_PAGE_SIZE;
  checkRange(last == null ? 'first' : 'last', size, 0, MAX_PAGE_SIZE);
  return {
    size,
    from: last == null ? 'newest' : 'oldest',
    olderThan: after == null ? undefined : parseCursor('after', after),
    newerThan: before == null ? undefined : parseCursor('before', before),
  };
}

/** Reads a page as the Relay cursor specification says, from a list that runs newest first. */
export async function readPage(
  history: HistorySession,
  selection: Selection,
  { size, from, olderThan = Infinity, newerThan = 0 }: PageRequest,
): Promise<PageInfo> {
  const between = selection.within({ low: newerThan + 1, high: olderThan - 1 });
  const order = from === 'newest' ? 'DESC' : 'ASC';
  const found = await history.take(between, size + 1, order);
  const rows = found.slice(0, size);
  if (from === 'oldest') rows.reverse();
  const hasMore = (): Promise<boolean> => Promise.resolve(found.length > size);

  // Checking for records on the other side of the cursor takes a query, so it waits until asked.
  const hasAny = (otherSide: Selection): (() => Promise<boolean>) =>
    once(async () => (await history.take(otherSide, 1, 'DESC')).length > 0);

  return {
    rows,
    hasNextPage: from === 'newest' ? hasMore : hasAny(selection.within({ high: newerThan })),
    hasPreviousPage: from === 'oldest' ? hasMore : hasAny(selection.within({ low: olderThan })),
    startCursor: cursorOf(rows.at(0)),
    endCursor: cursorOf(rows.at(-1)),
  };
}

function cursorOf(row: ComputationRow | undefined): string | null {
  return row === undefined ? null : makeCursor(row.sequence);
}

export function once<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => (made ??= make());
}
