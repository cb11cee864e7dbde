import { type InfiniteData, useInfiniteQuery } from '@tanstack/react-query';
import { use, useEffect } from 'react';
import type { HistoryFilter } from '../api/generated';
import { apiKey } from '../api/key';
import { queryClient } from '../api/query-client';
import type { RequestState } from '../api/request-state';
import { createStore, useStore } from '../store';
import { type RecordPage, readPage, within } from './read-page';
import { ExtentContext, CACHE_MS, refreshHistory } from './reads';

export const PAGE_SIZE = 25;

/** A page's parameter is the highest record number that it may hold, or null for the first. */
type Pages = InfiniteData<RecordPage, number | null>;

interface RecordListState extends RequestState {
  readonly pages: readonly RecordPage[];
  /** This is true if new records are being held back, because the user is reading older ones. */
  readonly isBehind: boolean;
  readonly loadOlder: () => void;
  readonly refresh: () => void;
}

/** "Load older" pins the list's newest record, or a busy server would push the rows out of it. */
const loadedRange = createStore<{ list?: string; pages: number; top?: number }>({ pages: 1 });
apiKey.subscribe(() => loadedRange.set({ pages: 1 }));

/** Lists the records of one filter. Another filter needs another component. */
export function useRecordList(filter: HistoryFilter): RecordListState {
  const extent = use(ExtentContext);
  const queryKey = ['history', 'read', 'list', JSON.stringify(filter)];
  const list = queryKey.join();
  const last = useStore(loadedRange);
  const wanted = last.list === list ? last : { pages: 1, top: undefined };
  const { data, error, isFetching, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: [...queryKey, extent?.version ?? ''],
    queryFn: ({ signal, pageParam }) =>
      readPage(signal, {
        filter: within(filter, 1, pageParam ?? wanted.top),
        first: PAGE_SIZE,
        withTotal: pageParam === null,
      }),
    initialPageParam: null as number | null,
    getNextPageParam: ({ rows, hasOlder }) => (hasOlder ? (rows.at(-1)?.sequence ?? 1) - 1 : null),
    // Each extent starts from the pages of the one before, and reads as many of them again.
    initialData: () => queryClient.getQueriesData<Pages>({ queryKey }).at(-1)?.[1],
    staleTime: 0,
    refetchOnMount: true,
    gcTime: CACHE_MS,
    enabled: extent !== undefined,
  });
  const pages = data?.pages ?? [];

  // The next page waits for any read under way, since each would cancel the other.
  const isShort = hasNextPage && pages.length < wanted.pages && !isFetching && !error;
  useEffect(() => {
    if (isShort) void fetchNextPage();
  }, [isShort, fetchNextPage]);

  return {
    pages,
    loading: isFetching || extent === undefined,
    error,
    retry: refreshHistory,
    isBehind: (extent?.newest ?? 0) > (wanted.top ?? Infinity),
    loadOlder: () =>
      loadedRange.set({ list, pages: pages.length + 1, top: wanted.top ?? extent?.newest }),
    refresh: () => {
      loadedRange.set({ list, pages: wanted.pages });
      refreshHistory();
    },
  };
}
