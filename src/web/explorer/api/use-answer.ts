import type { ErrorLike, OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { useEffect, useMemo, useState } from 'react';
import { uncached } from './client';
import type { Request } from './request';

/** An answer never travels without its question, and is labelled from that alone. */
export interface Answered<Data, Variables> {
  readonly variables: Variables;
  readonly data: Data;
}

export interface Asking<Data, Variables> extends Request {
  /** The answer to the question as it is now. Only this one may be copied, paged or acted on. */
  readonly current?: Answered<Data, Variables>;
  /** That, or while it loads the answer before it, so that the page does not flicker. */
  readonly shown?: Answered<Data, Variables>;
}

interface Outcome<Data, Variables> {
  readonly attempt: object;
  readonly answer?: Answered<Data, Variables>;
  readonly error?: ErrorLike;
}

/**
 * Asks once for each question, and gives up on one that is replaced. With no variables it asks
 * nothing. Variables that are very large should keep their identity between renders.
 */
export function useAnswer<Data, Variables extends OperationVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables> | undefined,
): Asking<Data, Variables> {
  const client = useApolloClient();
  const [retries, setRetries] = useState(0);
  const [outcome, setOutcome] = useState<Outcome<Data, Variables>>();
  const question = useMemo(() => JSON.stringify(variables), [variables]);
  // Equal variables are the same question, so the attempt goes by their text. Another key's client
  // makes another attempt.
  const attempt = useMemo(
    () => variables && { document, variables },
    [client, document, question, retries],
  );

  useEffect(() => {
    if (attempt === undefined) {
      setOutcome(undefined);
      return undefined;
    }
    const controller = new AbortController();
    const settle = (result: Omit<Outcome<Data, Variables>, 'attempt'>): void => {
      if (!controller.signal.aborted) setOutcome({ attempt, ...result });
    };
    client
      .query({
        query: attempt.document,
        variables: attempt.variables,
        ...uncached(controller.signal),
      })
      .then(
        ({ data }) => settle({ answer: { variables: attempt.variables, data: data as Data } }),
        (error: unknown) => settle({ error: error as ErrorLike }),
      );
    return () => controller.abort();
  }, [client, attempt]);

  const settled = attempt !== undefined && outcome?.attempt === attempt ? outcome : undefined;
  return {
    loading: attempt !== undefined && settled === undefined,
    error: settled?.error,
    retry: () => setRetries((count) => count + 1),
    current: settled?.answer,
    shown: attempt && outcome?.answer,
  };
}
