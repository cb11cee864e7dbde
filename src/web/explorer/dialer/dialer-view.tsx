import { type ReactElement, useState } from 'react';
import { useQuestion } from '../api/use-question';
import { type Update, useViewState } from '../shell/use-view-state';
import { CountCard } from '../ui/count-card';
import { OperationPanel } from '../ui/operation-panel';
import { FIRST_PAGE } from '../ui/paging';
import { DialerFields } from './dialer-fields';
import { Keypad } from './keypad';
import { dialerLink, type DialerState, parseDialerLink } from './link';
import { Numbers } from './numbers';
import { countQuestion, describeQuestion, numbersQuestion } from './questions';
import { Race } from './race';

export function DialerView(): ReactElement {
  const [state, update] = useViewState<DialerState>('dialer', parseDialerLink, dialerLink);
  const question = countQuestion(state);
  const count = useQuestion(question);
  const numbers = useQuestion(numbersQuestion(state));

  const [picked, setPicked] = useState<string>();
  const traced = numbers.current?.data.dialerNumbers?.numbers.find((number) => number === picked);

  const changeList: Update<DialerState> = (change) =>
    update((now) => ({ ...FIRST_PAGE, ...(typeof change === 'function' ? change(now) : change) }));
  const toggleFirst = (digit: number): void =>
    changeList(({ startDigit }) => ({ startDigit: digit === startDigit ? undefined : digit }));

  return (
    <div className="question-and-answer">
      <section className="card stack" aria-label="Question">
        <h2>What can a knight dial?</h2>
        <Keypad startDigit={state.startDigit} traced={traced} onPick={toggleFirst} />
        <p className="hint">Each line is a move. Pick a key to start from.</p>
        <DialerFields input={state} onChange={changeList} />
        <OperationPanel {...question} />
      </section>
      <div className="stack">
        <CountCard
          request={count}
          resultOf={(data) => data.dialerCount}
          noun="number"
          describe={describeQuestion}
        />
        <Numbers request={numbers} traced={traced} onPage={update} onTrace={setPicked} />
        <Race input={state} />
      </div>
    </div>
  );
}
