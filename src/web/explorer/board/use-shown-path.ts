import { useMemo, useState } from 'react';
import { type Board, isSameBoard } from './model/board';
import type { Square } from './model/square';
import type { Answers, BoardQuestionState } from './use-questions';

export interface Path {
  readonly board: Board;
  readonly moves: number;
  /** These are the path's first squares. The rest of a long path is fetched by `computationId`. */
  readonly squares: readonly Square[];
  readonly computationId: string;
}

/** The last path stays, marked stale, while the next loads, so that the page does not flicker. */
export function useShownPath(
  { main, secondary }: Answers,
  index: bigint,
  board: Board,
): { path?: Path; isStale: boolean } {
  const answer = secondary.current ?? main.current;
  const current = useMemo(() => pathIn(answer, index), [answer, index]);
  const isStale = current === undefined && (main.loading || secondary.loading);
  const [last, setLast] = useState(current);
  if (!isStale && last !== current) setLast(current);
  const shown = isStale ? last : current;
  return { path: shown && isSameBoard(shown.board, board) ? shown : undefined, isStale };
}

function pathIn(answer: BoardQuestionState['current'], index: bigint): Path | undefined {
  if (!answer) return undefined;
  const { shortestPath, shortestRoute, allShortestPaths: list } = answer.data;
  const { scene, selection } = answer.input;
  const found = shortestPath ?? shortestRoute ?? list;
  const indexInPage = Number(index - BigInt(selection.page?.offset ?? 0));
  const squares = (shortestPath ?? shortestRoute)?.path ?? list?.paths[indexInPage];
  return found && squares && found.moves >= 0
    ? { ...found, board: scene.board, squares }
    : undefined;
}
