import type { ReactElement } from 'react';
import { Field } from '../ui/field';
import { sentenceCase } from '../ui/format';
import { Select } from '../ui/select';
import { type HistoryState, KINDS, STATUSES, toInstant, toLocalTime } from './filter';

interface Props {
  readonly state: HistoryState;
  readonly onChange: (change: HistoryState) => void;
}

export function Filters({ state, onChange }: Props): ReactElement {
  return (
    <div className="filters" role="search">
      <Select
        label="Kind"
        options={KINDS}
        value={state.kind}
        onChange={(kind) => onChange({ kind })}
      />
      <Select
        label="Status"
        options={STATUSES}
        value={state.status}
        onChange={(status) => onChange({ status })}
      />
      {(['client', 'caller'] as const).map((name) => (
        <Field
          key={name}
          label={sentenceCase(name)}
          value={state[name] ?? ''}
          placeholder="Any"
          parse={(text) => text.trim()}
          onCommit={(text) => onChange({ [name]: text })}
        />
      ))}
      {(['since', 'until'] as const).map((name) => (
        <Field
          key={name}
          type="datetime-local"
          label={sentenceCase(name)}
          value={toLocalTime(state[name])}
          parse={(text) => toInstant(text) ?? ''}
          onCommit={(instant) => onChange({ [name]: instant })}
        />
      ))}
    </div>
  );
}
