import type { ReactElement } from 'react';
import { MAX_COUNTED_LENGTH } from '../api/limits';
import { question } from '../api/questions';
import { useQuestion } from '../api/use-question';
import { Button } from '../ui/button';
import { counted, grouped } from '../ui/format';
import { OperationPanel } from '../ui/operation-panel';
import { RequestStatus } from '../ui/request-status';
import { DialerRaceDocument } from './generated';
import { type CountQuestion, describeQuestion } from './questions';
import { RaceChart } from './race-chart';
import { resultsOf } from './race-results';

const { BACKTRACK: LONGEST_VISITED, DYNAMIC_PROGRAMMING: LONGEST_ADDED } = MAX_COUNTED_LENGTH;

export function Race({ counting }: { counting: CountQuestion }): ReactElement {
  const { length, startDigit, endDigit, modulus } = counting;
  const variables = {
    length,
    startDigit,
    endDigit,
    modulus,
    visitEach: length <= LONGEST_VISITED,
    addDigits: length <= LONGEST_ADDED,
  };
  const race = question(DialerRaceDocument, variables);
  const request = useQuestion(race);
  const results = resultsOf(request);
  const runners = Object.values(MAX_COUNTED_LENGTH).filter((longest) => length <= longest).length;

  return (
    <section className="card stack" aria-label="Race" aria-busy={request.loading}>
      <div className="spread">
        <h2>Five strategies, one count</h2>
        <Button
          once
          className="primary"
          disabled={request.loading && 'The race is still running.'}
          onClick={request.retry}
        >
          Race
        </Button>
      </div>
      {results && (
        <RaceChart title={`Counting the numbers ${describeQuestion(variables)}`} {...results} />
      )}
      {!results && !request.isUnasked && <RequestStatus request={request} activity="Racing" />}
      {request.isUnasked && (
        <p>
          A race counts the numbers {describeQuestion(variables)}, once by each strategy that goes
          that far, and makes {counted(runners, 'record')}.
        </p>
      )}
      <p className="hint">
        Pure recursive, recursive addition and backtrack visit every number, so each digit more than
        doubles their work: they stop at {LONGEST_VISITED} digits. Dynamic programming takes a step
        for each digit, on ever longer sums, and stops at {grouped(LONGEST_ADDED)}. Doubling takes
        only one more step for twice the length.
      </p>
      <OperationPanel {...race} />
    </section>
  );
}
