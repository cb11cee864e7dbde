import { QueryClient } from '@tanstack/react-query';

/** A page says when to read again, so the library repeats no request by itself. */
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
      // Answers and variables may be megabytes: they must not pile up, be compared or be escaped.
      gcTime: 0,
      structuralSharing: false,
      queryKeyHashFn: (strings) => strings.join('\n'),
    },
    mutations: { networkMode: 'always', gcTime: 0 },
  },
});
