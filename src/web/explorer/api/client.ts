import { ApolloClient, type DefaultContext, HttpLink, InMemoryCache } from '@apollo/client';
import { possibleTypes, typePolicies } from '../../../client/index.js';
import { serverUrl } from '../../server-url';
import { fetchWithKey } from './key';

export function createClient(): ApolloClient {
  return new ApolloClient({
    link: new HttpLink({ uri: serverUrl('graphql'), fetch: fetchWithKey }),
    cache: new InMemoryCache({ typePolicies, possibleTypes }),
    clientAwareness: { name: 'explorer' },
  });
}

/** For solver queries: each answer shown is a real record, and large ones do not pile up. */
export const UNCACHED = { fetchPolicy: 'no-cache' } as const;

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
