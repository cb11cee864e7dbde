import { type ReactElement, useMemo, useState } from 'react';
import { ask } from '../api/client';
import { StillBoard } from '../board/canvas/still-board';
import { PathPageDocument } from '../board/generated';
import { squareName } from '../board/model/board';
import { boardOf } from '../board/model/variables';
import { describePage, Pager } from '../ui/pager';
import { RequestStatus } from '../ui/request-status';
import type { DetailsFragment } from './generated';
import { useRead } from './reads';
import { type Terrain, trapsOf } from './terrain';

/** So few squares lie close enough together to draw, however large the board. */
const LIMIT = 40;

interface Props {
  readonly record: DetailsFragment;
  readonly terrain: Terrain;
}

/** A record's board and its path. A path may have millions of squares, and is read page by page. */
export function StoredBoard({ record: { id, result }, terrain }: Props): ReactElement {
  const [wanted, setWanted] = useState(0);
  const isPaged = result !== null && 'reachable' in result && result.reachable;
  const listed = result && 'paths' in result ? result.paths[0] : undefined;
  const reading = useRead(['path', id, wanted], async (signal) => {
    const variables = { id, offset: wanted, limit: LIMIT };
    const read = isPaged && (await ask(PathPageDocument, variables, signal)).computation?.result;
    if (read && 'path' in read)
      return { squares: read.path ?? [], offset: wanted, total: read.moves + 1 };
    const whole = listed ?? terrain.path ?? [];
    return { squares: whole.slice(wanted, wanted + LIMIT), offset: wanted, total: whole.length };
  });
  const { squares = [], offset = 0, total = 0 } = reading.data ?? {};
  const board = boardOf(terrain);
  const traps = useMemo(() => trapsOf(terrain), [terrain]);
  const page = { offset: String(offset), limit: LIMIT };

  return (
    <>
      <StillBoard {...terrain} board={board} traps={traps} path={{ offset, squares }} />
      {listed && <p className="hint">The first path that this record lists:</p>}
      {total > 0 && (
        <ol className="squares" aria-label="Path" tabIndex={0}>
          {squares.map((square, index) => (
            <li key={index}>{squareName(board, square)}</li>
          ))}
        </ol>
      )}
      {total > LIMIT && (
        <Pager
          item="stretch of the path"
          page={page}
          usualLimit={LIMIT}
          total={String(total)}
          onPage={(paging) => setWanted(Number(paging.offset))}
        >
          <span className="hint">{describePage(page, squares.length, String(total))}</span>
        </Pager>
      )}
      <RequestStatus request={reading} activity="Reading the path" />
    </>
  );
}
