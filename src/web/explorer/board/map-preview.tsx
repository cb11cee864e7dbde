import { type ReactElement, useRef } from 'react';
import { counted } from '../ui/format';
import { BoardCanvas } from './canvas/board-canvas';
import { Markers } from './markers';
import { boardName } from './model/board';
import { standingPieces } from './model/position';
import type { BoardState } from './model/state';
import { trapCount } from './model/traps';
import { useCamera } from './use-camera';

/** The board as it would be once the pasted text is loaded. */
export function MapPreview({ state }: { readonly state: BoardState }): ReactElement {
  const { board, traps, start } = state.scene;
  const frame = useRef<HTMLDivElement>(null);
  const { view } = useCamera(frame, board, start);
  return (
    <figure aria-label="Preview">
      <div ref={frame} className="stage preview">
        <BoardCanvas
          board={board}
          traps={traps}
          chessmen={standingPieces(state.scene)}
          view={view}
        />
        <Markers state={state} view={view} />
      </div>
      <figcaption className="hint">
        {boardName(board)} with {counted(trapCount(traps), 'trap')}
      </figcaption>
    </figure>
  );
}
