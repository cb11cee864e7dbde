// Apollo Client's cache holds one unbroken range of `history` for each filter, newest first.
// Responses come in any order, so a page is added only where it is known to touch that range.

/** This must equal the default page size of `history` in the schema. */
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

/** A Page is a Relay connection in the cache. It has only the fields that some query selected. */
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
 * Merges Relay pages: `after` appends, `before` prepends, and a page with neither starts afresh.
 * Apollo's own relayStylePagination leaves gaps, and would make every user install Apollo.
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
  const cached = { edges: existing?.edges ?? [], pageInfo: existing?.pageInfo ?? {} };
  const pageInfo = incoming.pageInfo ?? {};
  const page = { edges: withEndCursors(incoming.edges, pageInfo), pageInfo };
  const startsAfresh = cached.edges.length === 0 || (paging.after ?? paging.before) == null;
  return { ...existing, ...incoming, ...(startsAfresh ? page : join(cached, page, paging)) };
}

type Range = Required<Page>;

/** Splices the page into the cached range. If they do not touch, only one of them is kept. */
function join(cached: Range, page: Range, paging: Paging): Range {
  if (page.edges.length === 0) return withEmptyPage(cached, page.pageInfo, paging);

  const { after, before } = paging;
  const isFromNewest = paging.last == null;
  const isWhole = reachesFarEnd(page, paging);
  const find = (edge: Edge | undefined, offset: number): number | undefined => {
    const index = cached.edges.findIndex((other) => isSameEdge(edge, other));
    return index < 0 ? undefined : index + offset;
  };
  // The page replaces cached.edges[from, to). A bound is undefined if it is not in the cache.
  const from =
    find(page.edges[0], 0) ??
    (after != null && (isFromNewest || isWhole) ? find({ cursor: after }, 1) : undefined);
  const to =
    find(page.edges.at(-1), 1) ??
    (before != null && (!isFromNewest || isWhole) ? find({ cursor: before }, 0) : undefined);

  if (from === undefined && to === undefined) {
    // The page does not touch the cache. If it is a full page of the newest records, it replaces
    // the cache. Otherwise the cached list has restarted since the request, and is kept.
    return isFromNewest && after == null && !isWhole ? page : cached;
  }

  const newer = cached.edges.slice(0, from ?? 0);
  const older = cached.edges.slice(to ?? cached.edges.length);
  const { hasPreviousPage, startCursor, hasNextPage, endCursor } = cached.pageInfo;
  return {
    edges: [...newer, ...page.edges, ...older],
    pageInfo: {
      ...cached.pageInfo,
      ...page.pageInfo,
      // The server reports no more records at the cursor that bounds the page's far end. The list
      // does go on, since that cursor's own record lies beyond the page.
      ...(isFromNewest && before != null && { hasNextPage: true }),
      ...(!isFromNewest && after != null && { hasPreviousPage: true }),
      ...(newer.length > 0 && { hasPreviousPage, startCursor }),
      ...(older.length > 0 && { hasNextPage, endCursor }),
    },
  };
}

/** Merges an empty page. Its cursors are null, so it only tells whether the list has more. */
function withEmptyPage(cached: Range, pageInfo: PageInfo, paging: Paging): Range {
  const { after, before, last } = paging;
  const isPastOldest = last == null && before == null && after === cached.edges.at(-1)?.cursor;
  const isPastNewest = last != null && after == null && before === cached.edges[0]?.cursor;
  const { hasNextPage, hasPreviousPage } = { ...cached.pageInfo, ...pageInfo };
  return {
    edges: cached.edges,
    pageInfo: {
      ...cached.pageInfo,
      ...(isPastOldest && { hasNextPage }),
      ...(isPastNewest && { hasPreviousPage }),
    },
  };
}

/** Tells whether the page holds every record between its cursors, and was not cut by its size. */
function reachesFarEnd({ edges, pageInfo }: Range, { first, last }: Paging): boolean {
  const hasMore = last == null ? pageInfo.hasNextPage : pageInfo.hasPreviousPage;
  return hasMore === undefined ? edges.length < (last ?? first ?? DEFAULT_PAGE_SIZE) : !hasMore;
}

function isSameEdge(one: Edge | undefined, other: Edge): boolean {
  return (
    (one?.cursor !== undefined && one.cursor === other.cursor) ||
    (one?.node?.__ref !== undefined && one.node.__ref === other.node?.__ref)
  );
}

/** Copies pageInfo's cursors to the first and last edges, whose own may not have been selected. */
function withEndCursors(edges: readonly Edge[], pageInfo: PageInfo): Edge[] {
  return edges.map((edge, index) => {
    const cursor =
      (index === 0 ? pageInfo.startCursor : null) ??
      (index === edges.length - 1 ? pageInfo.endCursor : null);
    return cursor == null ? edge : { ...edge, cursor };
  });
}
