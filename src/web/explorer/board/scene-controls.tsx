import { type ReactElement, useState } from 'react';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { formatInteger, sentenceCase } from '../ui/format';
import { AvoidSelect } from './avoid-select';
import { boardName, hasDistanceMap, parseBoard, squareName } from './model/board';
import { PRESETS, scatter } from './model/presets';
import { type Edit, placeEndpoint, resize } from './model/scene';
import { parseSquare } from './model/square';
import { type BoardState, shownEndpoints } from './model/state';
import { NO_TRAPS, trapCount } from './model/traps';
import { TrapMapDialog } from './trap-map-dialog';

/** A size as long as "999x999" fits in a row with the Start and End fields. */
const MAX_SHORT_SIZE_LENGTH = 7;

interface Props {
  readonly state: BoardState;
  readonly onEdit: (edit: Edit) => void;
}

export function SceneControls({ state, onEdit }: Props): ReactElement {
  const [isPasting, setIsPasting] = useState(false);
  const { scene } = state;
  const endpoints = shownEndpoints(state);
  const { board, traps, position } = scene;
  const columns = endpoints.includes('end') ? 'fields' : 'fields pairs';
  return (
    <>
      <div className={boardName(board).length <= MAX_SHORT_SIZE_LENGTH ? columns : 'fields single'}>
        <Field
          label="Size"
          value={boardName(board)}
          parse={parseBoard}
          expected="Such as 8, 6x10 or infinite."
          onCommit={(next) => onEdit((current) => resize(current, next))}
        />
        {endpoints.map((endpoint) => (
          <Field
            key={endpoint}
            label={sentenceCase(endpoint)}
            value={squareName(board, scene[endpoint])}
            parse={(text) => parseSquare(text, board)}
            expected="A name such as g1, or a row and a column such as 0, 6."
            onCommit={(square) => onEdit((current) => placeEndpoint(current, endpoint, square))}
          />
        ))}
      </div>
      <div className="field">
        Traps: {formatInteger(trapCount(traps))}
        <div className="row">
          <Button
            ignoreRepeats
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
