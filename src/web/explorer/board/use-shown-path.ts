import { useMemo, useState } from 'react';
import { type Board, isSameBoard } from './model/board';
import type { Square } from './model/square';
import type { Answers, BoardQuestionState } from './use-questions';

/** A path that the piece can walk, with the board that it was found on. */
export interface Path {
  readonly board: Board;
  readonly moves: number;
  /** From the start. A long path has more, which are in its record. */
  readonly squares: readonly Square[];
  readonly computationId: string;
}

/**
 * The path that answers the question: in a list, the one at `index`. While the next one loads the
 * last stays, marked as stale, so that the page does not flicker.
 */
export function useShownPath(
  { main, drawing }: Answers,
  index: bigint,
  board: Board,
): { path?: Path; isStale: boolean } {
  const answer = drawing.current ?? main.current;
  const current = useMemo(() => pathIn(answer, index), [answer, index]);
  const isStale = current === undefined && (main.loading || drawing.loading);
  const [last, setLast] = useState(current);
  if (!isStale && last !== current) setLast(current);
  const shown = isStale ? last : current;
  return { path: shown && isSameBoard(shown.board, board) ? shown : undefined, isStale };
}

function pathIn(answer: BoardQuestionState['current'], index: bigint): Path | undefined {
  if (!answer) return undefined;
  const { shortestPath, shortestRoute, allShortestPaths: list } = answer.data;
  const { scene, listing } = answer.input;
  const found = shortestPath ?? shortestRoute ?? list;
  const place = Number(index - BigInt(listing.page?.offset ?? 0));
  const squares = (shortestPath ?? shortestRoute)?.path ?? list?.paths[place];
  return found && squares && found.moves >= 0
    ? { ...found, board: scene.board, squares }
    : undefined;
}
