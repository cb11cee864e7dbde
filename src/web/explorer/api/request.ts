import type { QueryKey, UseQueryResult } from '@tanstack/react-query';
import { useStore } from '../store';
import { apiKey } from './key';
import { queryClient } from './query-client';

/** Anything that an area of the page waits for. */
export interface Request {
  readonly loading: boolean;
  /** Of the latest attempt, until the next begins. */
  readonly error: Error | null;
  /** True of a question that the user has yet to send, as after Back. */
  readonly isUnasked?: boolean;
  /** Makes the attempt again. It also replaces one that hangs. */
  readonly retry: () => void;
}

/** Cache keys include the API key, so that nothing loaded with one key is found with another. */
export function useQueryKey(name: string, ...parts: string[]): QueryKey {
  return [name, useStore(apiKey) ?? '', ...parts];
}

export function requestOf(query: UseQueryResult, queryKey: QueryKey): Request {
  return {
    loading: query.isFetching,
    error: query.isFetching ? null : query.error,
    // A refetch alone would go on waiting for a first attempt.
    retry: () => void queryClient.cancelQueries({ queryKey }).then(() => query.refetch()),
  };
}
