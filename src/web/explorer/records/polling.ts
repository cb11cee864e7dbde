// The History view polls only the history's extent. Its other reads have the extent in their cache
// keys, so they run again whenever records are added, pruned, or lost in a restore from a backup.
import { keepPreviousData, type Query, useIsFetching, useQuery } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { sendOperation } from '../api/client';
import { codeOf } from '../api/error';
import { queryClient } from '../api/query-client';
import type { RequestState } from '../api/request-state';
import { HistoryExtentDocument } from './generated';

const MIN_POLL_INTERVAL_MS = 3000;
/** Polls slow to 20 s at a million records, since each change makes the charts scan them all. */
const POLL_MS_PER_RECORD = 0.02;
/** A poll fails after this long, since one that hung would silently stop the polling. */
const POLL_TIMEOUT_MS = 20_000;
/** Data stays cached this long after the user leaves the view, so that Back finds the same list. */
export const CACHE_MS = 300_000;

/** The extent is the first and last record number, whatever the filter, or 0 if there are none. */
export interface Extent {
  readonly oldest: number;
  readonly newest: number;
  /** This joins the two records' ids, since their numbers may be reused after a restore. */
  readonly version: string;
}

/** This stands in for the extent if the first poll fails, so that the other reads can go ahead. */
const UNKNOWN_EXTENT: Extent = { oldest: 0, newest: 0, version: 'unknown' };

/** The extent is undefined until the first poll has ended, and the other reads wait for it. */
export const ExtentContext = createContext<Extent | undefined>(undefined);

/** Refetches everything that is on screen, and abandons requests that hang. */
export function refreshHistory(): void {
  const filters = { queryKey: ['history'] };
  void queryClient.cancelQueries(filters).then(() => queryClient.invalidateQueries(filters));
}

export async function readExtent(signal: AbortSignal): Promise<Extent> {
  const signalWithTimeout = AbortSignal.any([signal, AbortSignal.timeout(POLL_TIMEOUT_MS)]);
  const found = await sendOperation(HistoryExtentDocument, {}, signalWithTimeout);
  const [oldest, newest] = [found.oldest?.edges[0]?.node, found.newest?.edges[0]?.node];
  const version = [oldest?.id, newest?.id].join();
  return { oldest: oldest?.sequence ?? 0, newest: newest?.sequence ?? 0, version };
}

export function usePolledExtent(): [Extent | undefined, Error | null] {
  const { data, error, isFetched } = useQuery({
    queryKey: ['history', 'extent'],
    queryFn: ({ signal }) => readExtent(signal),
    // Polling pauses during the other reads. A new extent cancels them, so on a busy server a slow
    // read would otherwise never end.
    refetchInterval: useIsFetching({ queryKey: ['history', 'read'] }) === 0 && pollInterval,
    refetchOnMount: 'always',
    gcTime: CACHE_MS,
  });
  const extent = data ?? (isFetched ? UNKNOWN_EXTENT : undefined);
  return [extent, error];
}

function pollInterval({ state }: Query<Extent>): number | false {
  if (codeOf(state.error) === 'UNAUTHENTICATED') return false;
  return Math.max(MIN_POLL_INTERVAL_MS, (state.data?.newest ?? 0) * POLL_MS_PER_RECORD);
}

/**
 * Runs `read`, and runs it again whenever the extent or the dependencies change. `dependencies`
 * must name the read and list all of its inputs. The previous data stays while the next loads.
 */
export function useHistoryQuery<Data>(
  dependencies: unknown[],
  read: (signal: AbortSignal) => Promise<Data>,
): RequestState & { readonly data: Data | undefined } {
  const extent = use(ExtentContext);
  const readKey = JSON.stringify(dependencies);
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
