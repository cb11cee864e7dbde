import { ApolloClient, type DefaultContext, HttpLink, InMemoryCache } from '@apollo/client';
import { serverUrl } from '../../server-url';
import { fetchWithKey } from './key';

/** Nothing is cached: each answer on the page is a real record, and large ones must not pile up. */
export function createClient(): ApolloClient {
  return new ApolloClient({
    link: new HttpLink({ uri: serverUrl('graphql'), fetch: fetchWithKey }),
    cache: new InMemoryCache(),
    clientAwareness: { name: 'explorer' },
  });
}

/** Options for a request that the cache takes no part in, and that `signal` calls off. */
export function uncached(signal: AbortSignal): {
  fetchPolicy: 'no-cache';
  context: DefaultContext;
} {
  return {
    fetchPolicy: 'no-cache',
    context: { fetchOptions: { signal }, queryDeduplication: false },
  };
}
