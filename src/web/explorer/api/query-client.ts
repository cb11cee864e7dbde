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
      // Answers and variables may be megabytes, so they are not kept, compared or escaped.
      gcTime: 0,
      structuralSharing: false,
      queryKeyHashFn: (strings) => strings.join('\n'),
    },
    mutations: { networkMode: 'always', gcTime: 0 },
  },
});
