import type { ReactElement } from 'react';
import { plural } from '../ui/format';
import { boardName, contains, squareInWords } from './model/board';
import { distanceAt, type Distances } from './model/descend';
import type { Scene } from './model/scene';
import { isTrap } from './model/traps';

interface Props {
  readonly scene: Scene;
  /** Absent unless they are of this scene. */
  readonly distances: Distances | undefined;
}

/** Read off the map. The flag is no part of the question, so this is not the recorded answer. */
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
  // Path may well reach this square, since it can take a piece that stands there.
  const unreached = isTrap(traps, end) ? 'on a trap' : 'out of reach';
  return (
    <p aria-live="polite">
      The flag on {name} is{' '}
      {moves === undefined ? '…' : <b>{moves < 0 ? unreached : `${plural(moves, 'move')} away`}</b>}
    </p>
  );
}
