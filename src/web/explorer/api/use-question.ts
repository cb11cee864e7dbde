import { useState } from 'react';
import { useStore } from '../store';
import { attempts, isUnderWay, type Question, resubmit } from './questions';
import type { Answered, Asking } from './use-answer';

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
