import { type ReactElement, useState } from 'react';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { grouped } from '../ui/format';
import { AvoidSelect } from './avoid-select';
import { boardName, hasDistanceMap, parseBoard, squareName } from './model/board';
import { PRESETS, scatter } from './model/presets';
import { type Edit, placeEnd, resize } from './model/scene';
import { parseSquare } from './model/square';
import { type BoardState, shownEnds } from './model/state';
import { NO_TRAPS, trapCount } from './model/traps';
import { TrapMapDialog } from './trap-map-dialog';

/** "999x999" fits a field that shares its row with the two ends. */
const LONGEST_IN_A_THIRD = 7;
const A_SQUARE = 'A name such as g1, or row, column.';

interface Props {
  readonly state: BoardState;
  readonly onEdit: (edit: Edit) => void;
}

export function SceneControls({ state, onEdit }: Props): ReactElement {
  const [isPasting, setIsPasting] = useState(false);
  const { scene } = state;
  const hasEnd = shownEnds(state).includes('end');
  const { board, traps, position } = scene;
  const columns = hasEnd ? 'fields' : 'fields pairs';
  return (
    <>
      <div className={boardName(board).length <= LONGEST_IN_A_THIRD ? columns : 'fields single'}>
        <Field
          label="Size"
          value={boardName(board)}
          parse={parseBoard}
          expected="Such as 8, 6x10 or infinite."
          onCommit={(next) => onEdit((current) => resize(current, next))}
        />
        <Field
          label="Start"
          value={squareName(board, scene.start)}
          parse={(text) => parseSquare(text, board)}
          expected={A_SQUARE}
          onCommit={(start) => onEdit((current) => placeEnd(current, 'start', start))}
        />
        {hasEnd && (
          <Field
            label="End"
            value={squareName(board, scene.end)}
            parse={(text) => parseSquare(text, board)}
            expected={A_SQUARE}
            onCommit={(end) => onEdit((current) => placeEnd(current, 'end', end))}
          />
        )}
      </div>
      <div className="field">
        Traps: {grouped(trapCount(traps))}
        <div className="row">
          <Button
            once
            disabled={!hasDistanceMap(board) && 'Traps are scattered on boards of up to 512 × 512.'}
            onClick={() => onEdit(scatter)}
          >
            Scatter
          </Button>
          <button onClick={() => setIsPasting(true)}>Paste a map</button>
          <Button
            disabled={traps.size === 0 && 'There are no traps to clear.'}
            onClick={() =>
              onEdit((current) => ({ ...current, traps: NO_TRAPS, position: undefined }))
            }
          >
            Clear
          </Button>
        </div>
      </div>
      {position && (
        <AvoidSelect
          value={position.avoid}
          onChange={(avoid) =>
            onEdit((current) => ({ ...current, position: { ...position, avoid } }))
          }
        />
      )}
      <div className="field">
        Examples
        <div className="row">
          {Object.entries(PRESETS).map(([name, make]) => (
            <button key={name} onClick={() => onEdit(make)}>
              {name}
            </button>
          ))}
        </div>
      </div>
      {isPasting && (
        <TrapMapDialog state={state} onLoad={onEdit} onClose={() => setIsPasting(false)} />
      )}
    </>
  );
}
