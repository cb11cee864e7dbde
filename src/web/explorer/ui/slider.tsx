import type { ReactElement } from 'react';
import { grouped } from './format';

interface Props {
  readonly label: string;
  readonly min?: number;
  readonly max: number;
  readonly value: number;
  readonly onSlide: (value: number) => void;
  /** The gesture is over: the pointer or the key was let go. */
  readonly onRelease?: () => void;
}

export function Slider({ label, min = 0, max, value, onSlide, onRelease }: Props): ReactElement {
  return (
    <div className="slider">
      <span>{label}</span>
      <b>{grouped(value)}</b>
      <input
        type="range"
        aria-label={label}
        min={min}
        max={max}
        value={value}
        onChange={(event) => onSlide(event.target.valueAsNumber)}
        onPointerUp={onRelease}
        onKeyUp={onRelease}
        onBlur={onRelease}
      />
    </div>
  );
}
