import type { ReactElement } from 'react';
import { Field } from '../ui/field';
import { parseWhole } from '../ui/parse-whole';
import { Slider } from '../ui/slider';

const OPEN_RANGE = 100;

interface Props {
  readonly maxMoves: number;
  /** Known only where there is a distance map. */
  readonly farthest: number | undefined;
  readonly onSlide: (maxMoves: number) => void;
  readonly onCommit: (maxMoves: number) => void;
}

export function ReachControls({ maxMoves, farthest, onSlide, onCommit }: Props): ReactElement {
  return (
    <div className="reach">
      <Slider
        label="Most moves"
        max={farthest ?? OPEN_RANGE}
        value={maxMoves}
        onSlide={onSlide}
        onRelease={() => onCommit(maxMoves)}
      />
      <Field
        label="Or type it"
        value={String(maxMoves)}
        parse={parseWhole}
        expected="A whole number."
        onCommit={onCommit}
      />
    </div>
  );
}
