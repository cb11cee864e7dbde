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

/** This view counts and lists the phone numbers that a knight's moves can dial on a keypad. */
export function DialerView(): ReactElement {
  const [state, update] = useViewState<DialerState>('dialer', parseDialerLink, dialerLink);
  const question = countQuestion(state);
  const count = useQuestion(question);
  const numbers = useQuestion(numbersQuestion(state));

  const [picked, setPicked] = useState<string>();
  // The picked number is traced only while it is on the page that is listed.
  const traced = numbers.current?.data.dialerNumbers?.numbers.find((number) => number === picked);

  const changeQuestion: Update<DialerState> = (change) =>
    update((now) => ({ ...FIRST_PAGE, ...(typeof change === 'function' ? change(now) : change) }));
  const toggleStartDigit = (digit: number): void =>
    changeQuestion(({ startDigit }) => ({ startDigit: digit === startDigit ? undefined : digit }));

  return (
    <div className="question-and-answer">
      <section className="card stack" aria-label="Question">
        <h2>What can a knight dial?</h2>
        <Keypad startDigit={state.startDigit} traced={traced} onPick={toggleStartDigit} />
        <p className="hint">Each line is a move. Pick a key to start from.</p>
        <DialerFields input={state} onChange={changeQuestion} />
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
