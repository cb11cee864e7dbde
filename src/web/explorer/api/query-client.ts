import { QueryClient } from '@tanstack/react-query';

/** The pages decide when to fetch again, so TanStack Query's own refetching is turned off. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      retry: false,
      staleTime: Infinity,
      refetchOnMount: false,
      refetchOnReconnect: false,
      refetchOnWindowFocus: false,
      // Otherwise a request waits while the browser is offline, and is sent at some later time.
      networkMode: 'always',
      // Data may be megabytes, so it is dropped once unused, and not compared with earlier data.
      gcTime: 0,
      structuralSharing: false,
      // Every query key is a list of strings. Joining them avoids escaping long ones as JSON.
      queryKeyHashFn: (strings) => strings.join('\n'),
    },
    mutations: { networkMode: 'always', gcTime: 0 },
  },
});
