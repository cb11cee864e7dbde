import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useMemo, useState } from 'react';
import { ask } from '../api/client';
import type { RequestState } from '../api/request-state';
import type { PathSlice } from './canvas/picture';
import { PathPageDocument } from './generated';
import { PATH_PAGE_SIZE } from './model/path-selection';
import type { Path } from './use-shown-path';

/** Pages overlap by half, so that moves before and after the piece are loaded. */
const STRIDE = PATH_PAGE_SIZE / 2;
const SLIDER_DEBOUNCE_MS = 80;

const GONE = 'The record of this path is no longer in the history.';

/** Returns the slice of a path around a move. Later pages are read from the record, not solved. */
export function usePathSlice(
  path: Path | undefined,
  move: number,
): { pathSlice?: PathSlice; request: RequestState } {
  const isTruncated = path !== undefined && path.squares.length <= path.moves;
  const wanted = isTruncated ? Math.max(Math.round(move / STRIDE) - 1, 0) * STRIDE : 0;
  const [offset, setOffset] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setOffset(wanted), SLIDER_DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);

  const isPastFirstPage = isTruncated && wanted > 0 && offset > 0;
  const id = path?.computationId ?? '';
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['path', id, String(isPastFirstPage && offset)],
    queryFn: async ({ signal }) => {
      const { computation } = await ask(
        PathPageDocument,
        { id, offset, limit: PATH_PAGE_SIZE },
        signal,
      );
      const stored = computation?.result;
      if (!stored || !('path' in stored) || !stored.path) throw new Error(GONE);
      return { id, offset, squares: stored.path };
    },
    enabled: isPastFirstPage,
    placeholderData: keepPreviousData,
  });
  const first = useMemo(() => path && { offset: 0, squares: path.squares }, [path]);
  return {
    pathSlice: isPastFirstPage && data?.id === id ? data : first,
    request: { loading: isFetching, error: isFetching ? null : error, retry: () => void refetch() },
  };
}
