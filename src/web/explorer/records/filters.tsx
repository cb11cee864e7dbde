import { type ReactElement, useState } from 'react';
import { changeView } from '../shell/router';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { sentenceCase } from '../ui/format';
import { parseInteger } from '../ui/parse-whole';
import { Select } from '../ui/select';
import {
  ERROR_CODES,
  historyLink,
  KINDS,
  parseRecordNumber,
  STATUSES,
  toDownloadSearch,
  useHistoryState,
} from './history-state';
import { formatLocalTime, parseLocalTime } from './local-time';

const MORE_FILTERS = ['client', 'caller', 'since', 'until', 'from', 'to'] as const;

const trim = (text: string): string => text.trim();

/** Wraps a parser so that an empty field gives null, which removes its filter. */
function orEmpty<T>(parse: (text: string) => T): (text: string) => T | null {
  return (text) => (text.trim() === '' ? null : parse(text));
}

export function Filters(): ReactElement {
  const [state, update] = useHistoryState();
  const unread = state.unread?.map((param) => param.join('=')) ?? [];
  const moreInUse = MORE_FILTERS.filter((name) => state[name] !== undefined).length;
  const [startsOpen] = useState(moreInUse > 0);
  const isFiltered = toDownloadSearch(state) !== '';

  const numberField = (name: 'record' | 'from' | 'to', label: string): ReactElement => (
    <Field
      label={label}
      value={typeof state[name] === 'number' ? String(state[name]) : ''}
      inputMode="numeric"
      placeholder={name === 'record' ? 'Number' : 'Any'}
      parse={orEmpty(parseRecordNumber)}
      expected="Give a record’s number, such as 123."
      onCommit={(number) => update({ [name]: number ?? undefined })}
    />
  );
  return (
    <div className="filter-form" role="search">
      <div className="filters main">
        <Field
          type="search"
          label="Search"
          value={state.text ?? ''}
          placeholder="Words, or a record’s id"
          // The pages show 1,000 but records store 1000, so a number's commas are removed.
          parse={(text) => parseInteger(text) ?? trim(text)}
          onCommit={(text) => update({ text })}
        />
        {numberField('record', 'Go to record')}
        <Select
          label="Kind"
          options={KINDS}
          value={state.kind}
          onChange={(kind) => update({ kind })}
        />
        <Select
          label="Status"
          options={STATUSES}
          value={state.status}
          onChange={(status) => update({ status })}
        />
        <Select
          label="Error"
          options={ERROR_CODES}
          value={state.error}
          onChange={(error) => update({ error })}
        />
      </div>
      <details open={startsOpen}>
        <summary>More filters{moreInUse > 0 && ` (${moreInUse} in use)`}</summary>
        <div className="filters more">
          {(['client', 'caller'] as const).map((name) => (
            <Field
              key={name}
              label={sentenceCase(name)}
              value={state[name] ?? ''}
              placeholder="Any"
              parse={trim}
              onCommit={(text) => update({ [name]: text })}
            />
          ))}
          {(['since', 'until'] as const).map((name) => (
            <Field
              key={name}
              label={sentenceCase(name)}
              value={state[name] === undefined ? '' : formatLocalTime(state[name])}
              placeholder="YYYY-MM-DD hh:mm"
              parse={orEmpty((text) => parseLocalTime(text, name))}
              expected="Give a date such as 2026-01-31, or a time such as 2026-01-31 09:30."
              onCommit={(instant) => update({ [name]: instant ?? undefined })}
            />
          ))}
          {numberField('from', 'From record')}
          {numberField('to', 'To record')}
        </div>
      </details>
      {isFiltered && (
        <Button
          focusParentOnClick
          className="clear"
          onClick={() => changeView(historyLink({ record: state.record }))}
        >
          Clear filters
        </Button>
      )}
      {unread.length > 0 && (
        <p role="alert" className="notice bad">
          This part of the link is not understood, and filters nothing: {unread.join(', ')}
        </p>
      )}
    </div>
  );
}
