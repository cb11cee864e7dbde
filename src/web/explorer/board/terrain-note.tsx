import { type ReactElement, useMemo } from 'react';
import { counted, grouped } from '../ui/format';
import { boardOf, type StartVariables } from './model/variables';

/** The board and the traps that a question was asked on. */
export function TerrainNote({ asked }: { readonly asked: StartVariables }): ReactElement {
  const board = boardOf(asked);
  const { traps, trapMap } = asked;
  const count = useMemo(
    () =>
      [trapMap ?? []].flat().reduce((sum, row) => sum + row.split('#').length - 1, 0) +
      [traps ?? []].flat().length,
    [traps, trapMap],
  );
  return (
    <>
      {' '}
      on{' '}
      {board === 'infinite'
        ? 'the infinite board'
        : `${grouped(board.rows)}×${grouped(board.cols)}`}
      {count > 0 && ` with ${counted(count, 'trap')}`}
    </>
  );
}
