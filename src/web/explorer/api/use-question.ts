import { useState } from 'react';
import { useStore } from '../store';
import { attempts, isUnderWay, type Question, resubmit } from './questions';
import type { Request } from './request';

/** An answer never travels without its question, and is labelled from that alone. */
export interface Answered<Data, Variables> {
  readonly variables: Variables;
  readonly data: Data;
}

export interface Asking<Data, Variables> extends Request {
  /** Absent while there is nothing to ask. */
  readonly question?: Question<Data, Variables>;
  /** The answer to the question as it is now. Only this one may be copied, paged or acted on. */
  readonly current?: Answered<Data, Variables>;
  /** That, or while it loads the answer before it, so that the page does not flicker. */
  readonly shown?: Answered<Data, Variables>;
}

/** What has become of a question. This sends nothing. */
export function useQuestion<Data, Variables>(
  asked: Question<Data, Variables> | undefined,
): Asking<Data, Variables> {
  const kept = useStore(attempts);
  const attempt = asked && kept.get(asked.id);
  const data = attempt?.data as Data | undefined;
  const loading = attempt !== undefined && isUnderWay(attempt);

  const [last, setLast] = useState<Answered<Data, Variables>>();
  const answer = asked && data ? { variables: asked.terms, data } : undefined;
  // An answer keeps its identity while its data does, so that a path is not walked again.
  const current = data === last?.data ? last : answer;
  if (!loading && last !== current) setLast(current);
  return {
    question: asked,
    loading,
    error: attempt?.error ?? null,
    isUnasked: asked !== undefined && attempt === undefined,
    retry: () => asked && resubmit(asked),
    current,
    shown: loading ? last : current,
  };
}
