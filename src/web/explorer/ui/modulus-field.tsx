import type { ReactElement } from 'react';
import { Field } from './field';
import { parseInteger } from './parse-whole';

interface Props {
  readonly value: string | undefined;
  readonly onCommit: (modulus: string | undefined) => void;
}

export function ModulusField({ value = '', onCommit }: Props): ReactElement {
  return (
    <Field
      label="Modulus"
      value={value}
      inputMode="numeric"
      placeholder="None"
      parse={(text) => (text.trim() === '' ? '' : parseInteger(text))}
      expected="A whole number, or nothing."
      onCommit={(modulus) => onCommit(modulus === '' ? undefined : modulus)}
    />
  );
}
