import type { ReactElement } from 'react';
import type { RequestState } from '../api/request-state';
import { Field } from '../ui/field';
import { parseWhole } from '../ui/parse-whole';
import { RequestStatus } from '../ui/request-status';
import { Slider } from '../ui/slider';

const OPEN_RANGE = 100;

interface Props {
  readonly maxMoves: number;
  /** Known only where there is a distance map. */
  readonly farthest: number | undefined;
  readonly isShaded: boolean;
  /** Absent while the count itself is awaited or has failed, since one notice is enough. */
  readonly shading: RequestState | undefined;
  readonly onSlide: (maxMoves: number) => void;
  readonly onCommit: (maxMoves: number) => void;
}

export function ReachControls({
  maxMoves,
  farthest,
  isShaded,
  shading,
  onSlide,
  onCommit,
}: Props): ReactElement {
  return (
    <>
      <div className="reach">
        <Field
          label="Moves"
          inputMode="numeric"
          value={String(maxMoves)}
          parse={parseWhole}
          expected="A whole number."
          onCommit={onCommit}
        />
        <Slider
          label="Moves"
          max={farthest ?? OPEN_RANGE}
          value={maxMoves}
          onSlide={onSlide}
          onRelease={onCommit}
        />
      </div>
      {shading && <RequestStatus request={shading} activity="Shading the squares" />}
      {!isShaded && <p className="hint">Squares are shaded on boards of up to 512 × 512.</p>}
    </>
  );
}
