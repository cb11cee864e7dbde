import type { ReactElement } from 'react';
import { MAX_INT } from '../api/limits';
import { Field } from '../ui/field';
import { formatInteger } from '../ui/format';
import { ModulusField } from '../ui/modulus-field';
import { parseInt32 } from '../ui/parse-whole';
import { Select } from '../ui/select';
import { STRATEGIES } from './link';
import type { CountInput } from './questions';

const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

interface Props {
  readonly input: CountInput;
  readonly onChange: (change: Partial<CountInput>) => void;
}

export function DialerFields({ input, onChange }: Props): ReactElement {
  return (
    <>
      <div className="fields pairs">
        <Field
          label="Length"
          value={String(input.length)}
          inputMode="numeric"
          parse={parseInt32}
          expected={`A whole number, up to ${formatInteger(MAX_INT)}.`}
          onCommit={(length) => onChange({ length })}
        />
        <ModulusField value={input.modulus} onCommit={(modulus) => onChange({ modulus })} />
        <Select
          label="First digit"
          options={digitOptions(input.startDigit)}
          value={input.startDigit}
          onChange={(startDigit) => onChange({ startDigit })}
        />
        <Select
          label="Last digit"
          options={digitOptions(input.endDigit)}
          value={input.endDigit}
          onChange={(endDigit) => onChange({ endDigit })}
        />
      </div>
      <Select
        label="Strategy"
        emptyLabel="Automatic"
        options={STRATEGIES}
        value={input.strategy}
        onChange={(strategy) => onChange({ strategy })}
      />
    </>
  );
}

/** Adds an invalid digit from a link, such as 12, to the options, or it would show as "Any". */
function digitOptions(given: number | undefined): number[] {
  return given === undefined || DIGITS.includes(given) ? DIGITS : [...DIGITS, given];
}
