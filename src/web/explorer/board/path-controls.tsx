import type { ReactElement } from 'react';
import { Button } from '../ui/button';
import { formatInteger } from '../ui/format';
import { Slider } from '../ui/slider';
import type { PathSlice } from './canvas/overlays';
import { isShownInPart, squareName } from './model/board';
import type { Playback } from './use-playback';
import type { Path } from './use-shown-path';

interface Props {
  readonly path: Path;
  readonly isStale: boolean;
  readonly pathSlice: PathSlice | undefined;
  readonly playback: Playback;
}

export function PathControls({ path, isStale, pathSlice, playback }: Props): ReactElement {
  const { board, moves } = path;
  const { move, phase, seek } = playback;
  const perPage = isShownInPart(board) ? 4 : 12;
  // If only the last square would be left for the next page, it is listed on this one instead.
  const first = Math.floor(Math.min(move, moves - 1) / perPage) * perPage;
  const listed = first + perPage === moves ? perPage + 1 : perPage;
  const index = first - (pathSlice?.offset ?? 0);
  const squares = index < 0 ? [] : (pathSlice?.squares.slice(index, index + listed) ?? []);
  const action = phase === 'playing' ? 'Pause' : 'Play';
  return (
    <>
      <div className="playback">
        <Button waiting={isStale} value={action} onClick={playback.toggle}>
          {action}
        </Button>
        <Button
          className="step"
          aria-label="Previous move"
          waiting={isStale}
          disabled={move === 0 && 'The piece is at the start.'}
          onClick={() => seek(move - 1)}
        >
          ‹
        </Button>
        <div className="move hint">
          Move <b>{formatInteger(move)}</b>
          <Slider label="Move" max={moves} value={move} disabled={isStale} onSlide={seek} />
        </div>
        <Button
          className="step"
          aria-label="Next move"
          waiting={isStale}
          disabled={move === moves && 'The piece is at the end.'}
          onClick={() => seek(move + 1)}
        >
          ›
        </Button>
      </div>
      <ol className={isStale ? 'steps stale' : 'steps'} aria-label="Path" start={first}>
        {squares.map((square, indexInPage) => (
          <li key={indexInPage} aria-current={first + indexInPage === move ? 'step' : undefined}>
            {squareName(board, square)}
          </li>
        ))}
        {first + squares.length <= moves && <li aria-hidden="true">…</li>}
      </ol>
    </>
  );
}
