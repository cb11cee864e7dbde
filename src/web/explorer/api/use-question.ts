import { useState } from 'react';
import { useStore } from '../store';
import { attempts, isPending, type Question, resubmit } from './questions';
import type { RequestState } from './request-state';

/** An answer is kept with its input, so that its caption never describes a newer question. */
export interface QuestionResult<Data, Input> {
  readonly input: Input;
  readonly data: Data;
}

export interface QuestionState<Data, Input> extends RequestState {
  readonly question?: Question<Data, Input>;
  /** This answers the current question. Only this answer may be copied, paged or acted on. */
  readonly current?: QuestionResult<Data, Input>;
  /** This is `current`, or the previous answer during loading, so that nothing flickers. */
  readonly shown?: QuestionResult<Data, Input>;
}

/** Reads a question's progress and answer from the cache. Only its `retry` sends the question. */
export function useQuestion<Data, Input>(
  asked: Question<Data, Input> | undefined,
): QuestionState<Data, Input> {
  const cached = useStore(attempts);
  const attempt = asked && cached.get(asked.id);
  const data = attempt?.data as Data | undefined;
  const loading = attempt !== undefined && isPending(attempt);

  const [last, setLast] = useState<QuestionResult<Data, Input>>();
  const answer = asked && data ? { input: asked.input, data } : undefined;
  // The same data keeps the same result object, or the board would animate its path again.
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
