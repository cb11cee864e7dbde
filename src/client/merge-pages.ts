// The cache holds one unbroken stretch of the history for each filter. Responses come in any order,
// so a page is added only where it is known to touch that stretch, and never leaves a gap.

/** As the schema says of `history`. */
const DEFAULT_PAGE_SIZE = 20;

interface Edge {
  readonly cursor?: string;
  readonly node?: { readonly __ref?: string };
}

interface PageInfo {
  readonly hasPreviousPage?: boolean;
  readonly hasNextPage?: boolean;
  readonly startCursor?: string | null;
  readonly endCursor?: string | null;
}

/** A connection in the cache. It has only the fields that some query selected. */
export interface Page {
  readonly edges?: readonly Edge[];
  readonly pageInfo?: PageInfo;
}

interface Paging {
  readonly first?: number | null;
  readonly after?: string | null;
  readonly last?: number | null;
  readonly before?: string | null;
}

/**
 * Relay-style paging: `after` appends, `before` prepends, and a page with neither starts afresh.
 * Apollo's relayStylePagination leaves gaps, and would make code generation and urql need Apollo.
 */
export function mergePages(
  existing: Page | null | undefined,
  incoming: Page | null,
  { args }: { args: Record<string, unknown> | null },
): Page | null {
  if (incoming === null) return existing ?? null;
  if (incoming.edges === undefined) {
    return { ...existing, ...incoming, pageInfo: { ...incoming.pageInfo, ...existing?.pageInfo } };
  }

  const paging: Paging = args ?? {};
  const held = { edges: existing?.edges ?? [], pageInfo: existing?.pageInfo ?? {} };
  const pageInfo = incoming.pageInfo ?? {};
  const page = { edges: withEndCursors(incoming.edges, pageInfo), pageInfo };
  const startsAfresh = held.edges.length === 0 || (paging.after ?? paging.before) == null;
  return { ...existing, ...incoming, ...(startsAfresh ? page : join(held, page, paging)) };
}

type Stretch = Required<Page>;

function join(held: Stretch, page: Stretch, paging: Paging): Stretch {
  if (page.edges.length === 0) return withEmptyPage(held, page.pageInfo, paging);

  const { after, before } = paging;
  const isFromNewest = paging.last == null;
  const isWhole = reachesFarEnd(page, paging);
  const find = (edge: Edge | undefined, offset: number): number | undefined => {
    const index = held.edges.findIndex((other) => isSame(edge, other));
    return index < 0 ? undefined : index + offset;
  };
  // The page takes the place of held.edges[from, to). Either is unknown where the page sticks out.
  const from =
    find(page.edges[0], 0) ??
    (after != null && (isFromNewest || isWhole) ? find({ cursor: after }, 1) : undefined);
  const to =
    find(page.edges.at(-1), 1) ??
    (before != null && (!isFromNewest || isWhole) ? find({ cursor: before }, 0) : undefined);

  if (from === undefined && to === undefined) {
    // Either more has arrived than a page holds, or the list has started afresh since this was asked.
    return isFromNewest && after == null && !isWhole ? page : held;
  }

  const newer = held.edges.slice(0, from ?? 0);
  const older = held.edges.slice(to ?? held.edges.length);
  const { hasPreviousPage, startCursor, hasNextPage, endCursor } = held.pageInfo;
  return {
    edges: [...newer, ...page.edges, ...older],
    pageInfo: {
      ...held.pageInfo,
      ...page.pageInfo,
      // The server looks no further than the far cursor, whose own record lies beyond the page.
      ...(isFromNewest && before != null && { hasNextPage: true }),
      ...(!isFromNewest && after != null && { hasPreviousPage: true }),
      ...(newer.length > 0 && { hasPreviousPage, startCursor }),
      ...(older.length > 0 && { hasNextPage, endCursor }),
    },
  };
}

/** An empty page has null cursors. All that it can tell is whether the list goes on past an end. */
function withEmptyPage(held: Stretch, pageInfo: PageInfo, paging: Paging): Stretch {
  const { after, before, last } = paging;
  const isPastOldest = last == null && before == null && after === held.edges.at(-1)?.cursor;
  const isPastNewest = last != null && after == null && before === held.edges[0]?.cursor;
  const { hasNextPage, hasPreviousPage } = { ...held.pageInfo, ...pageInfo };
  return {
    edges: held.edges,
    pageInfo: {
      ...held.pageInfo,
      ...(isPastOldest && { hasNextPage }),
      ...(isPastNewest && { hasPreviousPage }),
    },
  };
}

/** Whether the page holds every record between its cursors, and was not cut short by its size. */
function reachesFarEnd({ edges, pageInfo }: Stretch, { first, last }: Paging): boolean {
  const hasMore = last == null ? pageInfo.hasNextPage : pageInfo.hasPreviousPage;
  return hasMore === undefined ? edges.length < (last ?? first ?? DEFAULT_PAGE_SIZE) : !hasMore;
}

function isSame(one: Edge | undefined, other: Edge): boolean {
  return (
    (one?.cursor !== undefined && one.cursor === other.cursor) ||
    (one?.node?.__ref !== undefined && one.node.__ref === other.node?.__ref)
  );
}

/** The next page is placed by cursor, which a query may have selected only in pageInfo. */
function withEndCursors(edges: readonly Edge[], pageInfo: PageInfo): Edge[] {
  return edges.map((edge, index) => {
    const cursor =
      (index === 0 ? pageInfo.startCursor : null) ??
      (index === edges.length - 1 ? pageInfo.endCursor : null);
    return cursor == null ? edge : { ...edge, cursor };
  });
}
