import type { ReactElement } from 'react';
import type { Update } from '../shell/use-view-state';
import { Field } from '../ui/field';
import { squareInWords, squareName } from './model/board';
import { parseSquares, type Square } from './model/square';
import { type BoardState, withStops } from './model/state';

const OPTIONS = [
  ['inOrder', 'Visit in this order'],
  ['endsAtFlag', 'Finish at the flag'],
] as const;

interface Props {
  readonly state: BoardState;
  readonly bestOrder: readonly Square[] | undefined;
  readonly update: Update<BoardState>;
}

export function RouteControls({ state, bestOrder = [], update }: Props): ReactElement {
  const { scene, route } = state;
  const showsOrder = !route.inOrder && bestOrder.length > 1;
  const options = state.mode === 'route' || route.stops.length > 0 ? OPTIONS : [];
  return (
    <>
      {showsOrder && (
        <p>
          Best order: <b>{bestOrder.map((stop) => squareInWords(scene.board, stop)).join(' → ')}</b>
        </p>
      )}
      <Field
        label="Stops"
        value={route.stops.map((stop) => squareName(scene.board, stop).replace(' ', '')).join(' ')}
        placeholder="Drop them on the board, or type them"
        parse={(text) => parseSquares(text, scene.board)}
        expected="Squares such as c5 d7, or 4,2 6,3."
        onCommit={(stops) => update((current) => withStops(current, stops))}
      />
      <div className="spread">
        {options.map(([option, label]) => (
          <label key={option} className="option">
            <input
              type="checkbox"
              checked={route[option]}
              onChange={({ target: { checked } }) =>
                update((current) => ({ route: { ...current.route, [option]: checked } }))
              }
            />
            {label}
          </label>
        ))}
      </div>
    </>
  );
}
