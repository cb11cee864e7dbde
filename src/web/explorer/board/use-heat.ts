import { useMemo } from 'react';
import type { Heat } from './canvas/picture';
import { isSameBoard } from './model/board';
import type { BoardState } from './model/link';
import { boardOf } from './model/variables';
import type { Answers } from './use-questions';

/** The latest distance map, ready to draw. That of a board of another size is no stand-in. */
export function useHeat(
  { shown }: Answers['map'],
  { scene, mode, maxMoves }: BoardState,
): Heat | undefined {
  const map =
    shown && isSameBoard(boardOf(shown.variables), scene.board) ? shown.data.distanceMap : null;
  return useMemo(() => {
    if (!map) return undefined;
    const farthest = map.layers.length - 1;
    return { ...map, farthest, upTo: mode === 'reach' ? maxMoves : farthest };
  }, [map, mode, maxMoves]);
}
