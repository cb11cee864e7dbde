import { type ReactElement, useState } from 'react';
import { ask } from '../api/client';
import { PathPageDocument } from '../board/generated';
import { squareName } from '../board/model/board';
import type { Square } from '../board/model/square';
import type { BoardState } from '../board/model/state';
import { StaticBoard } from '../board/static-board';
import { describePage, Pager } from '../ui/pager';
import { RequestStatus } from '../ui/request-status';
import { useHistoryQuery } from './reads';

/** So few squares lie close enough together to draw, however large the board. */
const LIMIT = 40;

interface Props {
  readonly id: string;
  readonly state: BoardState;
}

/** Draws a record's board and path. A path may have millions of squares, so it is read in pages. */
export function StoredBoard({ id, state }: Props): ReactElement {
  const { scene, mode, played } = state;
  const [wanted, setWanted] = useState(0);
  const reading = useHistoryQuery(['path', id, wanted], async (signal) => {
    const variables = { id, offset: wanted, limit: LIMIT };
    const read = (await ask(PathPageDocument, variables, signal)).computation?.result;
    if (read && 'path' in read)
      return { squares: read.path ?? [], offset: wanted, total: read.moves + 1 };
    const judged: Square[] = mode === 'practice' ? [scene.start, ...played] : [];
    const whole = read && 'paths' in read ? (read.paths[0] ?? []) : judged;
    return { squares: whole.slice(wanted, wanted + LIMIT), offset: wanted, total: whole.length };
  });
  const { squares = [], offset = 0, total = 0 } = reading.data ?? {};
  const page = { offset: String(offset), limit: LIMIT };
  // In Distances the flag is not part of the question, so the board is drawn as in Reach.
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
      {total > LIMIT && (
        <Pager
          item="stretch of the path"
          page={page}
          usualLimit={LIMIT}
          total={String(total)}
          onPage={(params) => setWanted(Number(params.offset))}
        >
          <span className="hint">{describePage(page, squares.length, String(total))}</span>
        </Pager>
      )}
      <RequestStatus request={reading} activity="Reading the path" />
    </>
  );
}
