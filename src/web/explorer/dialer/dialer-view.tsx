import { type ReactElement, useState } from 'react';
import {
  DialerCountDocument,
  type DialerCountQuery,
  type DialerCountQueryVariables,
} from './generated';
import { type Answered, useAnswer } from '../api/use-answer';
import { useViewState } from '../shell/use-view-state';
import { Answer, type ShownAnswer } from '../ui/answer';
import { CopyButton } from '../ui/copy-button';
import { Field } from '../ui/field';
import { counted, grouped, LONGEST_SHOWN_WHOLE, shortened } from '../ui/format';
import { OperationPanel } from '../ui/operation-panel';
import { parseWhole } from '../ui/parse-whole';
import { Select } from '../ui/select';
import { Keypad } from './keypad';
import { dialerLink, type DialerState, parseDialerLink, parseDigits } from './link';
import { Numbers } from './numbers';
import { Race } from './race';

const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

export function DialerView(): ReactElement {
  const [state, update] = useViewState('dialer', parseDialerLink, dialerLink);
  const { length, startDigit, endDigit, modulus } = state;
  const [traced, setTraced] = useState<string | null>(null);
  const change = (next: Partial<DialerState>): void => update({ offset: undefined, ...next });

  const variables = { length, startDigit, endDigit, modulus };
  const request = useAnswer(DialerCountDocument, variables);
  const result = request.current?.data.dialerCount;

  return (
    <div className="dialer-view">
      <section className="card stack" aria-label="Question">
        <Keypad
          startDigit={startDigit}
          traced={traced}
          onPick={(digit) => change({ startDigit: digit })}
        />
        <p className="hint">Each line is a knight move. None reaches 5.</p>
        <div className="fields pairs">
          <Field
            label="Length"
            value={String(length)}
            parse={parseWhole}
            expected="A whole number of digits."
            onCommit={(next) => change({ length: next })}
          />
          <Field
            label="Modulus"
            value={modulus ?? ''}
            placeholder="None"
            parse={(text) => (text.trim() === '' ? '' : parseDigits(text))}
            expected="A whole number, or nothing."
            onCommit={(next) => change({ modulus: next })}
          />
          <Select
            label="First digit"
            options={DIGITS}
            value={startDigit}
            onChange={(digit) => change({ startDigit: digit })}
          />
          <Select
            label="Last digit"
            options={DIGITS}
            value={endDigit}
            onChange={(digit) => change({ endDigit: digit })}
          />
        </div>
        <OperationPanel document={DialerCountDocument} variables={variables} />
      </section>
      <div className="stack">
        <section className="card spread" aria-label="Answer">
          <Answer request={request} answer={request.shown && describeCount(request.shown)} />
          {result && <CopyButton label="Copy count" text={() => result.count} />}
        </section>
        <Numbers state={state} onPage={(offset) => change({ offset })} onTrace={setTraced} />
        <Race />
      </div>
    </div>
  );
}

function describeCount({
  variables: { length, modulus },
  data: { dialerCount },
}: Answered<DialerCountQuery, DialerCountQueryVariables>): ShownAnswer | undefined {
  if (dialerCount === null) return undefined;
  const digits = dialerCount.count.length;
  return {
    headline: shortened(dialerCount.count),
    caption:
      `numbers of ${counted(length, 'digit')}` +
      (modulus == null ? '' : `, modulo ${shortened(String(modulus))}`) +
      (digits > LONGEST_SHOWN_WHOLE ? `. The count has ${grouped(digits)} digits.` : ''),
    record: dialerCount,
  };
}
