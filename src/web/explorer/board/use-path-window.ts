import { useEffect, useMemo, useState } from 'react';
import type { Request } from '../api/request';
import { useAnswer } from '../api/use-answer';
import type { Stretch } from './canvas/picture';
import { PathPageDocument } from './generated';
import { PATH_PAGE } from './model/listing';
import type { Path } from './use-shown-path';

/** Pages overlap by half, so that there is path on both sides of the piece. */
const STRIDE = PATH_PAGE / 2;
const SLIDING_PAUSE_MS = 80;

const GONE = new Error('The record of this path is no longer in the history.');

/** The stretch of a path around one move. Later pages come from the record, and record nothing. */
export function usePathWindow(
  path: Path | undefined,
  move: number,
): { stretch?: Stretch; request: Request } {
  const isPaged = path !== undefined && path.squares.length <= path.moves;
  const wanted = isPaged ? Math.max(Math.round(move / STRIDE) - 1, 0) * STRIDE : 0;
  const [offset, setOffset] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setOffset(wanted), SLIDING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);

  const isLater = isPaged && wanted > 0 && offset > 0;
  const page = useAnswer(
    PathPageDocument,
    isLater ? { id: path.computationId, offset, limit: PATH_PAGE } : undefined,
  );
  const { shown } = page;
  const stretch = useMemo(() => {
    const stored = shown?.variables.id === path?.computationId && shown?.data.computation?.result;
    return stored && 'path' in stored && stored.path
      ? { offset: shown.variables.offset, squares: stored.path }
      : path && { offset: 0, squares: path.squares };
  }, [path, shown]);

  const error = page.current?.data.computation === null ? GONE : page.error;
  return { stretch, request: { ...page, error } };
}
