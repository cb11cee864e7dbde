import { useLazyQuery } from '@apollo/client/react';
import { type ReactElement, useState } from 'react';
import { UNCACHED } from '../api/client';
import { DialerRaceDocument } from './generated';
import { OperationPanel } from '../ui/operation-panel';
import { ProblemNotice } from '../ui/problem-notice';
import { Slider } from '../ui/slider';
import { RaceChart } from './race-chart';

/** The limit of the three strategies that visit every number. */
const LONGEST_RACE = 16;

export function Race(): ReactElement {
  const [length, setLength] = useState(14);
  const [run, { data, error, loading }] = useLazyQuery(DialerRaceDocument, {
    ...UNCACHED,
    errorPolicy: 'all',
  });
  const laps = Object.values(data ?? {}).filter((lap) => lap !== null);
  return (
    <section className="card stack" aria-label="Race" aria-busy={loading}>
      <div className="spread">
        <h2>Five strategies, one count</h2>
        <div className="race-controls">
          <Slider
            label="Race length"
            min={1}
            max={LONGEST_RACE}
            value={length}
            onSlide={setLength}
          />
          <button
            className="primary"
            disabled={loading}
            onClick={() => void run({ variables: { length } })}
          >
            Race
          </button>
        </div>
      </div>
      <ProblemNotice error={error} />
      {laps.length > 0 ? (
        <RaceChart laps={laps} />
      ) : (
        <p className="hint">
          A race runs each strategy once on the server, and makes five records.
        </p>
      )}
      <OperationPanel document={DialerRaceDocument} variables={{ length }} />
    </section>
  );
}
