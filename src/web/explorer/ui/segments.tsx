import { type ReactElement, useId } from 'react';
import { sentenceCase } from './format';

interface Props<T> {
  readonly label: string;
  readonly options: readonly T[];
  readonly value: T;
  readonly onChange: (value: T) => void;
}

/** Shows a row of radio buttons that look like tabs. */
export function Segments<T extends string>({
  label,
  options,
  value,
  onChange,
}: Props<T>): ReactElement {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className="segments">
      {options.map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {sentenceCase(option)}
        </label>
      ))}
    </div>
  );
}
