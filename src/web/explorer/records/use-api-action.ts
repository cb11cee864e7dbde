import type { ApolloClient, OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { uncached } from '../api/client';
import { type Action, useAction } from '../api/use-action';

/** The server, for one attempt. Nothing is cached: a record may since have been pruned or damaged. */
export interface Api {
  readonly client: ApolloClient;
  readonly signal: AbortSignal;
}

export function useApiAction<Output, Input = void>(
  work: (api: Api, input: Input) => Promise<Output>,
): Action<Input, Output> {
  const client = useApolloClient();
  return useAction((input: Input, signal) => work({ client, signal }, input));
}

/** Throws at any error, so a field of the result is null only if the server means it. */
export async function ask<Data, Variables extends OperationVariables>(
  { client, signal }: Api,
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Data> {
  const { data } = await client.query({ query, variables, ...uncached(signal) });
  return data as Data;
}
