import { useMemo } from 'react';
import { type QuestionState, useQuestion } from '../api/use-question';
import type { BoardState } from './model/state';
import { type BoardData, boardQuestions } from './questions';

export type PathCheck = NonNullable<BoardData['checkPath']>;

export type BoardQuestionState = QuestionState<BoardData, BoardState>;

export interface Answers {
  /** This request gives the headline. */
  readonly main: BoardQuestionState;
  /** This fetches the distances in Reach mode, or a page of paths in Count. It may fail alone. */
  readonly secondary: BoardQuestionState;
  /** This is the number of shortest paths. */
  readonly total?: bigint;
}

export function useQuestions(state: BoardState): Answers {
  // Building the questions is memoised, since the traps in their variables may be megabytes.
  const [first, second] = useMemo(() => boardQuestions(state), [state]);
  const main = useQuestion(first);
  const data = main.current?.data;
  const next = useMemo(() => data && first?.next?.(data), [first, data]);
  const secondary = useQuestion(second ?? next);

  // Parsing the count is memoised, since it may have hundreds of thousands of digits.
  const digits = data?.pathCount?.count ?? data?.allShortestPaths?.total;
  const total = useMemo(() => (digits === undefined ? undefined : BigInt(digits)), [digits]);
  return { main, secondary, total };
}
