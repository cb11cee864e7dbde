import { useMemo } from 'react';
import { type QuestionState, useQuestion } from '../api/use-question';
import type { BoardState } from './model/state';
import { type BoardData, boardQuestions } from './questions';

export type Verdict = NonNullable<BoardData['checkPath']>;

export type BoardQuestionState = QuestionState<BoardData, BoardState>;

export interface Answers {
  /** The question whose answer is the headline. */
  readonly main: BoardQuestionState;
  /** The second question that Reach and Count need for their picture. It may fail alone. */
  readonly drawing: BoardQuestionState;
  /** How many shortest paths the scene has, once that is known. */
  readonly total?: bigint;
}

export function useQuestions(state: BoardState): Answers {
  // The traps may be megabytes, so the questions are made again only when the state changes.
  const [first, second] = useMemo(() => boardQuestions(state), [state]);
  const main = useQuestion(first);
  const data = main.current?.data;
  const next = useMemo(() => data && first?.next?.(data), [first, data]);
  const drawing = useQuestion(second ?? next);

  // A count may have hundreds of thousands of digits.
  const digits = data?.pathCount?.count ?? data?.allShortestPaths?.total;
  const total = useMemo(() => (digits === undefined ? undefined : BigInt(digits)), [digits]);
  return { main, drawing, total };
}
