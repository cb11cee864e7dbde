import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import { ask } from './client';
import type { Operation } from './operation';
import type { Question } from './questions';
import { type Request, requestOf, useQueryKey } from './request';

/** An answer never travels without its question, and is labelled from that alone. */
export interface Answered<Data, Variables> {
  readonly variables: Variables;
  readonly data: Data;
}

export interface Asking<Data, Variables> extends Request {
  /** Absent for a read that makes no record, and while there is nothing to ask. */
  readonly question?: Question<Data, Variables>;
  /** The answer to the question as it is now. Only this one may be copied, paged or acted on. */
  readonly current?: Answered<Data, Variables>;
  /** That, or while it loads the answer before it, so that the page does not flicker. */
  readonly shown?: Answered<Data, Variables>;
}

/** Reads what makes no record, such as a stored path. With no variables it reads nothing. */
export function useAnswer<Data, Variables extends object>(
  operation: Operation<Data, NoInfer<Variables>>,
  variables: Variables | undefined,
): Asking<Data, Variables> {
  const queryKey = useQueryKey(operation.operationName, JSON.stringify(variables ?? null));
  const query = useQuery<Answered<Data, Variables>>({
    queryKey,
    queryFn: variables
      ? async ({ signal }) => ({ variables, data: await ask(operation, variables, signal) })
      : skipToken,
    placeholderData: variables && keepPreviousData,
  });
  const request = requestOf(query, queryKey);
  const shown = query.isError ? undefined : query.data;
  return {
    ...request,
    shown,
    current: request.loading || query.isPlaceholderData ? undefined : shown,
  };
}
