import type { ReactElement } from 'react';
import { plural } from '../ui/format';
import { boardName, contains, squareInWords } from './model/board';
import { distanceAt, type Distances } from './model/distances';
import type { Scene } from './model/scene';
import { isTrap } from './model/traps';

interface Props {
  readonly scene: Scene;
  /** These are undefined while the loaded distances belong to another scene. */
  readonly distances: Distances | undefined;
}

/** The flag's distance is read from the distance map, so it makes no record. */
export function FlagDistance({ scene: { board, end, traps }, distances }: Props): ReactElement {
  const name = squareInWords(board, end);
  if (!contains(board, end)) {
    return (
      <p role="alert" className="notice bad">
        The end {name} is off the {boardName(board)} board.
      </p>
    );
  }
  const moves = distances && distanceAt(distances, end);
  // A trap is not called "out of reach", since it may be a chess piece that Path mode can take.
  const unreached = isTrap(traps, end) ? 'on a trap' : 'out of reach';
  return (
    <p aria-live="polite">
      The flag on {name} is{' '}
      {moves === undefined ? '…' : <b>{moves < 0 ? unreached : `${plural(moves, 'move')} away`}</b>}
    </p>
  );
}
