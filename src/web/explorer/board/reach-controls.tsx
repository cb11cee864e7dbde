import type { ReactElement } from 'react';
import type { RequestState } from '../api/request-state';
import { Field } from '../ui/field';
import { parseWhole } from '../ui/parse-whole';
import { RequestStatus } from '../ui/request-status';
import { Slider } from '../ui/slider';

const DEFAULT_SLIDER_MAX = 100;

interface Props {
  readonly maxMoves: number;
  /** This is the distance of the farthest reachable square, if it is known. */
  readonly farthest: number | undefined;
  /** This is true if the board is small enough to be coloured by distance. */
  readonly isShaded: boolean;
  /**
   * This is the request for those distances. It is undefined while the count of squares is loading
   * or has failed, since one notice is enough.
   */
  readonly shading: RequestState | undefined;
  readonly onSlide: (maxMoves: number) => void;
  readonly onCommit: (maxMoves: number) => void;
}

/** In Reach mode, sets the number of moves within which squares are counted. */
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
          max={farthest ?? DEFAULT_SLIDER_MAX}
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
