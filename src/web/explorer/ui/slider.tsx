import { type ReactElement, useRef } from 'react';

interface Props {
  readonly label: string;
  readonly max: number;
  readonly value: number;
  /** Unlike a native slider, this one keeps the keyboard's focus when it is disabled. */
  readonly disabled?: boolean;
  readonly onSlide: (value: number) => void;
  readonly onRelease?: (value: number) => void;
}

export function Slider({ label, max, value, disabled, onSlide, onRelease }: Props): ReactElement {
  const slidTo = useRef<number>(undefined);
  const slide = (to: number): void => {
    if (disabled) return;
    slidTo.current = to;
    onSlide(to);
  };
  const release = (): void => {
    const to = slidTo.current;
    slidTo.current = undefined;
    if (to !== undefined) onRelease?.(to);
  };
  return (
    <input
      type="range"
      aria-label={label}
      aria-disabled={disabled}
      max={max}
      value={value}
      onChange={(event) => slide(event.target.valueAsNumber)}
      onPointerUp={release}
      // No pointerup fires if the browser treats the touch as a scroll.
      onTouchEnd={release}
      onKeyUp={release}
      onBlur={release}
    />
  );
}
