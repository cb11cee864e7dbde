import { type InfiniteData, useInfiniteQuery } from '@tanstack/react-query';
import { use, useEffect } from 'react';
import type { HistoryFilter } from '../api/generated';
import { apiKey } from '../api/key';
import { queryClient } from '../api/query-client';
import type { RequestState } from '../api/request-state';
import { createStore, useStore } from '../store';
import { type RecordPage, readPage, narrowToRange } from './read-page';
import { ExtentContext, CACHE_MS, refreshHistory } from './polling';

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

/** This remembers how far "Load older" has extended the list that has this `listKey`. */
interface Paging {
  readonly listKey?: string;
  readonly pageCount: number;
  /** The list stops at this record number, or new records would push out the rows being read. */
  readonly pinnedNewest?: number;
}

const savedPaging = createStore<Paging>({ pageCount: 1 });
apiKey.subscribe(() => savedPaging.set({ pageCount: 1 }));

export function useRecordList(filter: HistoryFilter): RecordListState {
  const extent = use(ExtentContext);
  const queryKey = ['history', 'read', 'list', JSON.stringify(filter)];
  const listKey = queryKey.join();
  const saved = useStore(savedPaging);
  const { pageCount, pinnedNewest }: Paging = saved.listKey === listKey ? saved : { pageCount: 1 };
  const { data, error, isFetching, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: [...queryKey, extent?.version ?? ''],
    queryFn: ({ signal, pageParam }) =>
      readPage(signal, {
        filter: narrowToRange(filter, 1, pageParam ?? pinnedNewest),
        first: PAGE_SIZE,
        withTotal: pageParam === null,
      }),
    initialPageParam: null as number | null,
    getNextPageParam: ({ rows, hasOlder }) => (hasOlder ? (rows.at(-1)?.sequence ?? 1) - 1 : null),
    // When the history changes, the pages already loaded stay on show while they are all refetched.
    initialData: () => queryClient.getQueriesData<Pages>({ queryKey }).at(-1)?.[1],
    staleTime: 0,
    refetchOnMount: true,
    gcTime: CACHE_MS,
    enabled: extent !== undefined,
  });
  const pages = data?.pages ?? [];

  // The next page waits for any read under way, since each would cancel the other.
  const needsNextPage = hasNextPage && pages.length < pageCount && !isFetching && !error;
  useEffect(() => {
    if (needsNextPage) void fetchNextPage();
  }, [needsNextPage, fetchNextPage]);

  return {
    pages,
    loading: isFetching || extent === undefined,
    error,
    retry: refreshHistory,
    isBehind: (extent?.newest ?? 0) > (pinnedNewest ?? Infinity),
    loadOlder: () =>
      savedPaging.set({
        listKey,
        pageCount: pages.length + 1,
        pinnedNewest: pinnedNewest ?? extent?.newest,
      }),
    refresh: () => {
      savedPaging.set({ listKey, pageCount });
      refreshHistory();
    },
  };
}
