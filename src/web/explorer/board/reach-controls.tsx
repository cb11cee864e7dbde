import type { ReactElement } from 'react';
import type { RequestState } from '../api/request-state';
import { Field } from '../ui/field';
import { parseWhole } from '../ui/parse-whole';
import { RequestStatus } from '../ui/request-status';
import { Slider } from '../ui/slider';

const DEFAULT_SLIDER_MAX = 100;

interface Props {
  readonly maxMoves: number;
  readonly farthestDistance: number | undefined;
  readonly isShaded: boolean;
  /** The request for distances is left out until the count arrives, since one notice is enough. */
  readonly shading: RequestState | undefined;
  readonly onSlide: (maxMoves: number) => void;
  readonly onCommit: (maxMoves: number) => void;
}

export function ReachControls({
  maxMoves,
  farthestDistance,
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
          max={farthestDistance ?? DEFAULT_SLIDER_MAX}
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
