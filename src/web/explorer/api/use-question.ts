import { useState } from 'react';
import { useStore } from '../store';
import { attempts, isUnderWay, type Question, resubmit } from './questions';
import type { RequestState } from './request-state';

/** An answer never travels without its question, and is labelled from that alone. */
export interface QuestionResult<Data, Input> {
  readonly input: Input;
  readonly data: Data;
}

export interface QuestionState<Data, Input> extends RequestState {
  /** Absent while there is nothing to ask. */
  readonly question?: Question<Data, Input>;
  /** The answer to the question as it is now. Only this one may be copied, paged or acted on. */
  readonly current?: QuestionResult<Data, Input>;
  /** That, or while it loads the answer before it, so that the page does not flicker. */
  readonly shown?: QuestionResult<Data, Input>;
}

/** What has become of a question. This sends nothing. */
export function useQuestion<Data, Input>(
  asked: Question<Data, Input> | undefined,
): QuestionState<Data, Input> {
  const kept = useStore(attempts);
  const attempt = asked && kept.get(asked.id);
  const data = attempt?.data as Data | undefined;
  const loading = attempt !== undefined && isUnderWay(attempt);

  const [last, setLast] = useState<QuestionResult<Data, Input>>();
  const answer = asked && data ? { input: asked.input, data } : undefined;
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
