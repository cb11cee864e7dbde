import type { ReactElement } from 'react';
import { MAX_COUNTED_LENGTH } from '../api/limits';
import { useQuestion } from '../api/use-question';
import { Button } from '../ui/button';
import { plural, formatInteger } from '../ui/format';
import { OperationPanel } from '../ui/operation-panel';
import { RequestStatus } from '../ui/request-status';
import { type CountInput, describeQuestion, raceQuestion, strategiesFor } from './questions';
import { RaceChart } from './race-chart';

export function Race({ input }: { input: CountInput }): ReactElement {
  const race = raceQuestion(input);
  const request = useQuestion(race);
  const laps = request.current?.data;
  const numbers = `the numbers ${describeQuestion(race.input)}`;

  return (
    <section className="card stack" aria-label="Race" aria-busy={request.loading}>
      <div className="spread">
        <h2>Five strategies, one count</h2>
        <Button
          ignoreRepeats
          className="primary"
          disabled={request.loading && 'The race is still running.'}
          onClick={request.retry}
        >
          Race
        </Button>
      </div>
      {laps && <RaceChart title={`Counting ${numbers}`} laps={laps} />}
      {request.isUnasked ? (
        <p>
          A race counts {numbers}, once by each strategy that allows this length, and makes{' '}
          {plural(strategiesFor(input.length).length, 'record')}.
        </p>
      ) : (
        <RequestStatus request={request} activity="Racing" />
      )}
      <p className="hint">
        Pure recursive, recursive addition and backtrack visit every number, so each digit more than
        doubles their work: they stop at {MAX_COUNTED_LENGTH.BACKTRACK} digits. Dynamic programming
        takes a step for each digit, on ever longer sums, and stops at{' '}
        {formatInteger(MAX_COUNTED_LENGTH.DYNAMIC_PROGRAMMING)}. Doubling takes only one more step
        for twice the length.
      </p>
      <OperationPanel {...race} />
    </section>
  );
}
