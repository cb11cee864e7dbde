import type { ReactElement } from 'react';
import { useQuestion } from '../../api/use-question';
import { CountCard } from '../../ui/count-card';
import { plural, describeModulus, formatList } from '../../ui/format';
import { OperationPanel } from '../../ui/operation-panel';
import type { PuzzleProps } from '../link';
import { type StaircaseInput, staircaseQuestion } from '../questions';
import { StaircaseCard } from './staircase-card';
import { StaircaseFields } from './staircase-fields';

export function StaircasePuzzle({ state, update }: PuzzleProps): ReactElement {
  const question = staircaseQuestion(state);
  const request = useQuestion(question);
  return (
    <div className="question-and-answer staircase-puzzle">
      <section className="card stack" aria-label="Question">
        <div>
          <h2>How many ways up?</h2>
          <p>
            Climb from the ground to exactly the top, by steps of the heights that you allow. A
            broken stair can be stepped over, but not on.
          </p>
        </div>
        <StaircaseFields state={state} update={update} />
        <OperationPanel {...question} />
      </section>
      <div className="stack">
        <CountCard
          request={request}
          resultOf={(data) => data.staircaseCount}
          noun="way"
          describe={describeQuestion}
        />
        <StaircaseCard state={state} update={update} />
      </div>
    </div>
  );
}

function describeQuestion({ stairs, steps, traps, modulus }: StaircaseInput): string {
  return (
    `up ${plural(stairs, 'stair')} by steps of ${formatList(steps, 'or')}` +
    (traps === undefined
      ? ''
      : `, avoiding stair${traps.length === 1 ? '' : 's'} ${formatList(traps, 'and')}`) +
    describeModulus(modulus)
  );
}
