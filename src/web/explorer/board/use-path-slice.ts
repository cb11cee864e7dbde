import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useMemo, useState } from 'react';
import { sendOperation } from '../api/client';
import type { RequestState } from '../api/request-state';
import type { PathSlice } from './canvas/overlays';
import { PathPageDocument } from './generated';
import { SQUARES_PER_SLICE } from './model/path-selection';
import type { Path } from './use-shown-path';

/** Slices start this many moves apart. They overlap, so both sides of the piece are loaded. */
const STRIDE = SQUARES_PER_SLICE / 2;
const SLIDER_DEBOUNCE_MS = 80;

const RECORD_GONE_MESSAGE = 'The record of this path is no longer in the history.';

/** The first slice comes with the answer. Later ones are read from its record, not solved again. */
export function usePathSlice(
  path: Path | undefined,
  move: number,
): { pathSlice?: PathSlice; request: RequestState } {
  const isTruncated = path !== undefined && path.squares.length <= path.moves;
  const wantedOffset = isTruncated ? Math.max(Math.round(move / STRIDE) - 1, 0) * STRIDE : 0;
  const [offset, setOffset] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setOffset(wantedOffset), SLIDER_DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [wantedOffset]);

  const isPastFirstSlice = isTruncated && wantedOffset > 0 && offset > 0;
  const id = path?.computationId ?? '';
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['path', id, String(isPastFirstSlice && offset)],
    queryFn: async ({ signal }) => {
      const { computation } = await sendOperation(
        PathPageDocument,
        { id, offset, limit: SQUARES_PER_SLICE },
        signal,
      );
      const stored = computation?.result;
      if (!stored || !('path' in stored) || !stored.path) throw new Error(RECORD_GONE_MESSAGE);
      return { id, offset, squares: stored.path };
    },
    enabled: isPastFirstSlice,
    placeholderData: keepPreviousData,
  });
  const first = useMemo(() => path && { offset: 0, squares: path.squares }, [path]);
  return {
    pathSlice: isPastFirstSlice && data?.id === id ? data : first,
    request: { loading: isFetching, error: isFetching ? null : error, retry: () => void refetch() },
  };
}
