import { type ReactElement, useId } from 'react';
import { sentenceCase } from './format';

interface Props<T> {
  readonly label: string;
  readonly options: readonly T[];
  readonly value: T | undefined;
  /** This labels an extra first option, which stands for undefined. */
  readonly emptyLabel?: string;
  readonly onChange: (value: T | undefined) => void;
}

export function Select<T extends string | number>({
  label,
  options,
  value,
  emptyLabel = 'Any',
  onChange,
}: Props<T>): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={value ?? ''}
        onChange={(event) => onChange(options[event.target.selectedIndex - 1])}
      >
        <option value="">{emptyLabel}</option>
        {options.map((option) => (
          <option key={option} value={option}>
            {sentenceCase(String(option))}
          </option>
        ))}
      </select>
    </div>
  );
}
