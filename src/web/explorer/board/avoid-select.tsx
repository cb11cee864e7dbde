import type { ReactElement } from 'react';
import { Select } from '../ui/select';
import { type Side, SIDES } from './model/position';

interface Props {
  readonly value: Side | undefined;
  readonly onChange: (side: Side | undefined) => void;
}

export function AvoidSelect(props: Props): ReactElement {
  return (
    <Select
      label="Avoid squares attacked by"
      emptyLabel="Neither side"
      options={SIDES}
      {...props}
    />
  );
}
