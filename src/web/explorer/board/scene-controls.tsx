import { type ReactElement, useState } from 'react';
import { Field } from '../ui/field';
import { grouped } from '../ui/format';
import { boardName, hasDistanceMap, parseBoard, squareName } from './model/board';
import { PRESETS, scatter } from './model/presets';
import { resize, type Scene } from './model/scene';
import { parseSquare } from './model/square';
import { NO_TRAPS, trapCount } from './model/traps';
import { TrapMapDialog } from './trap-map-dialog';

/** "999x999" fits a field that shares its row with the two ends. */
const LONGEST_IN_A_THIRD = 7;
const A_SQUARE = 'A name such as g1, or row, column.';

export function SceneControls({
  scene,
  onChange,
}: {
  scene: Scene;
  onChange: (scene: Scene) => void;
}): ReactElement {
  const [isPasting, setIsPasting] = useState(false);
  const { board, traps } = scene;
  return (
    <>
      <div className={boardName(board).length <= LONGEST_IN_A_THIRD ? 'fields' : 'fields single'}>
        <Field
          label="Size"
          value={boardName(board)}
          parse={parseBoard}
          expected="Such as 8, 6x10 or infinite."
          onCommit={(next) => onChange(resize(scene, next))}
        />
        <Field
          label="Start"
          value={squareName(board, scene.start)}
          parse={parseSquare}
          expected={A_SQUARE}
          onCommit={(start) => onChange({ ...scene, start })}
        />
        <Field
          label="End"
          value={squareName(board, scene.end)}
          parse={parseSquare}
          expected={A_SQUARE}
          onCommit={(end) => onChange({ ...scene, end })}
        />
      </div>
      <div className="field">
        Traps: {grouped(trapCount(traps))}
        <div className="row">
          {board !== 'infinite' && hasDistanceMap(board) && (
            <button onClick={() => onChange(scatter(scene, board))}>Scatter</button>
          )}
          <button onClick={() => setIsPasting(true)}>Paste a map</button>
          <button
            disabled={traps.size === 0}
            onClick={() => onChange({ ...scene, traps: NO_TRAPS })}
          >
            Clear
          </button>
        </div>
      </div>
      <div className="field">
        Examples
        <div className="row">
          {Object.entries(PRESETS).map(([name, make]) => (
            <button key={name} onClick={() => onChange(make())}>
              {name}
            </button>
          ))}
        </div>
      </div>
      {isPasting && <TrapMapDialog onLoad={onChange} onClose={() => setIsPasting(false)} />}
    </>
  );
}
