import { useMemo } from 'react';
import { type QuestionState, useQuestion } from '../api/use-question';
import type { BoardState } from './model/state';
import { type BoardData, boardQuestions } from './questions';

export type PathCheck = NonNullable<BoardData['checkPath']>;

export type BoardQuestionState = QuestionState<BoardData, BoardState>;

export interface Answers {
  /** The answer to this question is the headline. */
  readonly main: BoardQuestionState;
  /** Reach and Count need a second question for their picture. It may fail by itself. */
  readonly secondary: BoardQuestionState;
  /** This is the number of shortest paths, once it is known. */
  readonly total?: bigint;
}

export function useQuestions(state: BoardState): Answers {
  // The traps may be megabytes, so the questions are made again only when the state changes.
  const [first, second] = useMemo(() => boardQuestions(state), [state]);
  const main = useQuestion(first);
  const data = main.current?.data;
  const next = useMemo(() => data && first?.next?.(data), [first, data]);
  const secondary = useQuestion(second ?? next);

  // A count may have hundreds of thousands of digits.
  const digits = data?.pathCount?.count ?? data?.allShortestPaths?.total;
  const total = useMemo(() => (digits === undefined ? undefined : BigInt(digits)), [digits]);
  return { main, secondary, total };
}
