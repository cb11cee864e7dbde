import type { ReactElement } from 'react';
import type { LapFragment } from './generated';
import { duration, sentenceCase, shortened } from '../ui/format';

/** The axis is logarithmic, from 10^-3 ms. */
const LOWEST_POWER = -3;

export function RaceChart({ laps }: { laps: readonly LapFragment[] }): ReactElement {
  const ranked = laps.toSorted((a, b) => a.durationMs - b.durationMs);
  const decadesOf = (ms: number): number => Math.max(Math.log10(ms) - LOWEST_POWER, 0.05);
  const decades = Math.ceil(decadesOf(ranked.at(-1)?.durationMs ?? 0));
  const counts = [...new Set(laps.map(({ count }) => shortened(count)))];
  return (
    <figure className="race">
      <ol>
        {ranked.map(({ strategy, durationMs }) => (
          <li key={strategy}>
            <span>{sentenceCase(strategy)}</span>
            <div className="lane" style={{ backgroundSize: `${100 / decades}%` }}>
              <div style={{ width: `${(100 * decadesOf(durationMs)) / decades}%` }} />
            </div>
            <b>{duration(durationMs)}</b>
          </li>
        ))}
      </ol>
      <figcaption className="hint">
        {counts.length === 1 ? 'Each' : 'They'} counted {counts.join(' and ')}. The scale starts at
        1 µs, and each line is ten times the last.
      </figcaption>
    </figure>
  );
}
