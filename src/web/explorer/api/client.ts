import { ApolloClient, HttpLink, InMemoryCache } from '@apollo/client';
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
