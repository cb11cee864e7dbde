import { type ReactElement, useState } from 'react';
import { sendOperation } from '../api/client';
import { PathPageDocument } from '../board/generated';
import { squareName } from '../board/model/board';
import type { Square } from '../board/model/square';
import type { BoardState } from '../board/model/state';
import { StaticBoard } from '../board/static-board';
import { describePage, Pager } from '../ui/pager';
import { RequestStatus } from '../ui/request-status';
import { useHistoryQuery } from './polling';

/** This many squares of a path fit in one picture, even on a large board. */
const SQUARES_PER_PAGE = 40;

interface Props {
  readonly id: string;
  readonly state: BoardState;
}

/** Draws a record's board and path. A path may have millions of squares, so it is read in pages. */
export function StoredBoard({ id, state }: Props): ReactElement {
  const { scene, mode, played } = state;
  const [askedOffset, setAskedOffset] = useState(0);
  const reading = useHistoryQuery(['path', id, askedOffset], async (signal) => {
    const variables = { id, offset: askedOffset, limit: SQUARES_PER_PAGE };
    const result = (await sendOperation(PathPageDocument, variables, signal)).computation?.result;
    if (result && 'path' in result)
      return { squares: result.path ?? [], offset: askedOffset, total: result.moves + 1 };
    // The browser itself pages a list's first path, and the path that was played in Practice.
    const playedPath: Square[] = mode === 'practice' ? [scene.start, ...played] : [];
    const wholePath = result && 'paths' in result ? (result.paths[0] ?? []) : playedPath;
    return {
      squares: wholePath.slice(askedOffset, askedOffset + SQUARES_PER_PAGE),
      offset: askedOffset,
      total: wholePath.length,
    };
  });
  const { squares = [], offset = 0, total = 0 } = reading.data ?? {};
  const page = { offset: String(offset), limit: SQUARES_PER_PAGE };
  // A distance map has no end square, so it is drawn in Reach mode, which shows no end flag.
  const drawn: BoardState = mode === 'distances' ? { ...state, mode: 'reach' } : state;

  return (
    <>
      <StaticBoard state={drawn} path={{ offset, squares }} />
      {mode === 'count' && total > 0 && (
        <p className="hint">The first path that this record lists:</p>
      )}
      {total > 0 && (
        <ol className="steps" aria-label="Path" tabIndex={0}>
          {squares.map((square, index) => (
            <li key={index}>{squareName(scene.board, square)}</li>
          ))}
        </ol>
      )}
      {total > SQUARES_PER_PAGE && (
        <Pager
          item="stretch of the path"
          page={page}
          usualLimit={SQUARES_PER_PAGE}
          total={String(total)}
          onPage={(params) => setAskedOffset(Number(params.offset))}
        >
          <span className="hint">{describePage(page, squares.length, String(total))}</span>
        </Pager>
      )}
      <RequestStatus request={reading} activity="Reading the path" />
    </>
  );
}
