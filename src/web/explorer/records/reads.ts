// History polls one value, its oldest and newest record. That value is part of the cache key of
// every other read, so all of them are made again when records arrive, are pruned or are lost.
import { keepPreviousData, type Query, useIsFetching, useQuery } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { ask } from '../api/client';
import { codeOf } from '../api/error';
import { queryClient } from '../api/query-client';
import type { RequestState } from '../api/request-state';
import { HistoryExtentDocument } from './generated';

const POLL_MS = 3000;
/** The chart scans every record, so a long history is polled less often: a million, every 20 s. */
const RECORDS_PER_POLL_MS = 50;
/** A request that hangs would otherwise end the polling without a word. */
const TIMEOUT_MS = 20_000;
/** What was read stays this long after History is left, so that Back finds the list as it was. */
export const KEPT_MS = 300_000;

/** The ends of the history, whatever the filter. Both numbers are 0 if it is empty. */
export interface Extent {
  readonly oldest: number;
  readonly newest: number;
  /** The ids of both records. After a restore, new records take the numbers of the lost ones. */
  readonly version: string;
}

const UNKNOWN: Extent = { oldest: 0, newest: 0, version: 'unknown' };

/** It is undefined until the first poll has ended, and the other reads wait for that. */
export const ExtentContext = createContext<Extent | undefined>(undefined);

/** Reads everything on show again, and gives up on requests that hang. */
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
    gcTime: KEPT_MS,
  });
  const extent = data ?? (isFetched ? UNKNOWN : undefined);
  return [extent, { loading: false, error, retry: refreshHistory }];
}

function pollInterval({ state }: Query<Extent>): number | false {
  if (codeOf(state.error) === 'UNAUTHENTICATED') return false;
  return Math.max(POLL_MS, (state.data?.newest ?? 0) / RECORDS_PER_POLL_MS);
}

/** `name` must tell apart all that `read` depends on. The last data stays while the next loads. */
export function useRead<Data>(
  name: unknown[],
  read: (signal: AbortSignal) => Promise<Data>,
): RequestState & { readonly data: Data | undefined } {
  const extent = use(ExtentContext);
  const question = JSON.stringify(name);
  const { data, error, isFetching } = useQuery({
    queryKey: ['history', 'read', question, extent?.version ?? ''],
    queryFn: async ({ signal }) => ({ question, answer: await read(signal) }),
    enabled: extent !== undefined,
    placeholderData: keepPreviousData,
  });
  return {
    data: error ? undefined : data?.answer,
    // Reading the same thing again for a new extent is not worth a notice.
    loading: error ? isFetching : data?.question !== question,
    error,
    retry: refreshHistory,
  };
}
