import type { ErrorLike } from '@apollo/client';
import { skipToken, useQuery } from '@apollo/client/react';
import { useEffect, useMemo, useState } from 'react';
import { UNCACHED } from '../api/client';
import { PathPageDocument, type ShortestPathQuery } from './generated';
import type { Stretch } from './canvas/picture';

export const PATH_PAGE = 5000;
/** Pages overlap by half, so that there is path on both sides of the knight. */
const STRIDE = PATH_PAGE / 2;
const SLIDING_PAUSE_MS = 80;

/** The stretch of a path around one move. Later pages come from the record, and record nothing. */
export function usePathWindow(
  answer: ShortestPathQuery['shortestPath'] | undefined,
  move: number,
): { stretch?: Stretch; error?: ErrorLike } {
  const isPaged = answer != null && answer.moves >= PATH_PAGE;
  const wanted = isPaged ? Math.max(Math.round(move / STRIDE) - 1, 0) * STRIDE : 0;
  const [offset, setOffset] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setOffset(wanted), SLIDING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);

  const isLater = isPaged && wanted > 0 && offset > 0;
  const { data, error } = useQuery(
    PathPageDocument,
    isLater
      ? { ...UNCACHED, variables: { id: answer.computationId, offset, limit: PATH_PAGE } }
      : skipToken,
  );
  const stored = data?.computation?.result;
  const later = stored?.__typename === 'ShortestPathResult' ? stored.path : null;

  const stretch = useMemo(() => {
    if (isLater && later) return { offset, squares: later };
    return answer?.path ? { offset: 0, squares: answer.path } : undefined;
  }, [answer, isLater, later, offset]);
  return { stretch, error: isLater ? error : undefined };
}
