import type { ReactElement } from 'react';
import { Slider } from '../ui/slider';
import type { Stretch } from './canvas/picture';
import { type Board, squareName, wholeSize } from './model/board';
import type { Playback } from './use-playback';

interface Props {
  readonly board: Board;
  readonly moves: number;
  readonly stretch: Stretch | undefined;
  readonly playback: Playback;
}

export function PathControls({ board, moves, stretch, playback }: Props): ReactElement {
  const listed = wholeSize(board) ? 12 : 4;
  const first = Math.floor(playback.move / listed) * listed;
  const index = first - (stretch?.offset ?? 0);
  const squares = index < 0 ? [] : (stretch?.squares.slice(index, index + listed) ?? []);
  return (
    <>
      <div className="playback">
        <button onClick={playback.toggle}>{playback.phase === 'playing' ? 'Pause' : 'Play'}</button>
        <Slider label="Move" max={moves} value={playback.move} onSlide={playback.seek} />
      </div>
      <ol className="steps" aria-label="Path" start={first}>
        {squares.map((square, place) => (
          <li key={place} aria-current={first + place === playback.move ? 'step' : undefined}>
            {squareName(board, square)}
          </li>
        ))}
        {first + listed <= moves && <li aria-hidden="true">…</li>}
      </ol>
    </>
  );
}
