import { useMemo } from 'react';
import type { DistanceOverlay } from './canvas/overlays';
import { isSameBoard } from './model/board';
import type { BoardState } from './model/state';
import type { BoardQuestionState } from './use-questions';

export function useDistanceOverlay(
  { shown }: BoardQuestionState,
  { scene, mode, maxMoves }: BoardState,
): DistanceOverlay | undefined {
  return useMemo(() => {
    const map = shown?.data.distanceMap;
    if (!shown || !map || !isSameBoard(shown.input.scene.board, scene.board)) return undefined;
    const farthest = map.layers.length - 1;
    const upTo = mode === 'reach' ? Math.min(maxMoves, farthest) : farthest;
    return { ...map, piece: shown.input.piece, farthest, upTo };
  }, [shown, scene.board, mode, maxMoves]);
}
