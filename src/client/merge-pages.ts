interface Edge {
  readonly cursor?: string;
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

/**
 * Relay-style paging: `after` appends, `before` prepends, and a page with neither starts afresh.
 * Apollo's relayStylePagination would do, but then code generation and urql would need Apollo too.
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

  const held = existing?.edges ?? [];
  const indexOf = (cursor: unknown): number => held.findIndex((edge) => edge.cursor === cursor);
  const newer = args?.after == null ? [] : held.slice(0, indexOf(args.after) + 1 || held.length);
  const prepends = args?.after == null && args?.before != null;
  const older = prepends ? held.slice(Math.max(indexOf(args.before), 0)) : [];
  const { hasPreviousPage, startCursor, hasNextPage, endCursor } = existing?.pageInfo ?? {};

  return {
    ...existing,
    ...incoming,
    edges: [...newer, ...withEndCursors(incoming.edges, incoming.pageInfo), ...older],
    pageInfo: {
      ...incoming.pageInfo,
      ...(newer.length > 0 && { hasPreviousPage, startCursor }),
      ...(older.length > 0 && { hasNextPage, endCursor }),
    },
  };
}

/** The next page is placed by cursor, which a query may have selected only in pageInfo. */
function withEndCursors(edges: readonly Edge[], pageInfo: PageInfo = {}): Edge[] {
  return edges.map((edge, index) => {
    const cursor =
      (index === 0 ? pageInfo.startCursor : null) ??
      (index === edges.length - 1 ? pageInfo.endCursor : null);
    return cursor == null ? edge : { ...edge, cursor };
  });
}
