// The History view polls only the extent: the oldest and newest record. The extent is part of every
// other read's cache key, so all are fetched again when records arrive, are pruned or are lost.
import { keepPreviousData, type Query, useIsFetching, useQuery } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { ask } from '../api/client';
import { codeOf } from '../api/error';
import { queryClient } from '../api/query-client';
import type { RequestState } from '../api/request-state';
import { HistoryExtentDocument } from './generated';

const POLL_MS = 3000;
/** The chart scans every record, so a long history is polled less often (20 s at a million). */
const RECORDS_PER_POLL_MS = 50;
/** A request that hangs would otherwise stop the polling silently. */
const TIMEOUT_MS = 20_000;
/** Data stays cached this long after History is left, so that Back finds the list as it was. */
export const CACHE_MS = 300_000;

/** These are the first and last record numbers, whatever the filter, or 0 if there are none. */
export interface Extent {
  readonly oldest: number;
  readonly newest: number;
  /** This joins both records' ids, since after a restore new records reuse the lost numbers. */
  readonly version: string;
}

const UNKNOWN: Extent = { oldest: 0, newest: 0, version: 'unknown' };

/** The extent is undefined until the first poll has ended, and the other reads wait for it. */
export const ExtentContext = createContext<Extent | undefined>(undefined);

/** Fetches everything on show again, and abandons requests that hang. */
export function refreshHistory(): void {
  const filters = { queryKey: ['history'] };
  void queryClient.cancelQueries(filters).then(() => queryClient.invalidateQueries(filters));
}

export async function readExtent(signal: AbortSignal): Promise<Extent> {
  const timed = AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]);
  const found = await ask(HistoryExtentDocument, {}, timed);
  const [oldest, newest] = [found.oldest?.edges[0]?.node, found.newest?.edges[0]?.node];
  const version = [oldest?.id, newest?.id].join();
  return { oldest: oldest?.sequence ?? 0, newest: newest?.sequence ?? 0, version };
}

export function usePolledExtent(): [Extent | undefined, RequestState] {
  const { data, error, isFetched } = useQuery({
    queryKey: ['history', 'extent'],
    queryFn: ({ signal }) => readExtent(signal),
    // A new extent cancels the reads under way, so a slow one on a busy server would never end.
    refetchInterval: useIsFetching({ queryKey: ['history', 'read'] }) === 0 && pollInterval,
    refetchOnMount: 'always',
    gcTime: CACHE_MS,
  });
  const extent = data ?? (isFetched ? UNKNOWN : undefined);
  return [extent, { loading: false, error, retry: refreshHistory }];
}

function pollInterval({ state }: Query<Extent>): number | false {
  if (codeOf(state.error) === 'UNAUTHENTICATED') return false;
  return Math.max(POLL_MS, (state.data?.newest ?? 0) / RECORDS_PER_POLL_MS);
}

/** `name` must include all that `read` depends on. The last data stays while the next loads. */
export function useHistoryQuery<Data>(
  name: unknown[],
  read: (signal: AbortSignal) => Promise<Data>,
): RequestState & { readonly data: Data | undefined } {
  const extent = use(ExtentContext);
  const readKey = JSON.stringify(name);
  const { data, error, isFetching } = useQuery({
    queryKey: ['history', 'read', readKey, extent?.version ?? ''],
    queryFn: async ({ signal }) => ({ readKey, answer: await read(signal) }),
    enabled: extent !== undefined,
    placeholderData: keepPreviousData,
  });
  return {
    data: error ? undefined : data?.answer,
    // Refetching the same data for a new extent shows no loading notice.
    loading: error ? isFetching : data?.readKey !== readKey,
    error,
    retry: refreshHistory,
  };
}
