import type { ReactElement } from 'react';
import { MAX_COUNTED_LENGTH } from '../api/limits';
import { useRecordLink } from '../shell/use-record-link';
import { plural, formatDuration, sentenceCase, formatLongNumber } from '../ui/format';
import { STRATEGIES } from './link';
import type { Laps } from './questions';

/** The time axis is logarithmic, and starts at 10^-3 ms. */
const AXIS_START_LOG10_MS = -3;

/** Returns a bar's length in decades (factors of ten). Even the shortest time gets a sliver. */
function decadesOf(ms: number): number {
  return Math.max(Math.log10(ms) - AXIS_START_LOG10_MS, 0.05);
}

export function RaceChart({ title, laps }: { title: string; laps: Laps }): ReactElement {
  const linkToRecord = useRecordLink();
  const ranked = [...laps]
    .flatMap(([strategy, lap]) => (lap ? [{ strategy, ...lap }] : []))
    .sort((a, b) => a.durationMs - b.durationMs);
  const axisDecades = Math.ceil(decadesOf(ranked.at(-1)?.durationMs ?? 0));
  const counts = [...new Set(ranked.map(({ count }) => formatLongNumber(count)))];
  const subject = ranked.length === 1 ? 'It' : counts.length === 1 ? 'Each' : 'They';
  const unfinished = STRATEGIES.filter((name) => !laps.get(name));
  return (
    <figure className="race">
      <figcaption>{title}</figcaption>
      <ol>
        {ranked.map(({ strategy, durationMs, computationId }) => (
          <li key={strategy}>
            <span>{sentenceCase(strategy)}</span>
            <div className="lane" style={{ backgroundSize: `${100 / axisDecades}%` }}>
              <div style={{ width: `${(100 * decadesOf(durationMs)) / axisDecades}%` }} />
            </div>
            <a href={linkToRecord(computationId)} title="See the record">
              {formatDuration(durationMs)}
            </a>
          </li>
        ))}
        {unfinished.toReversed().map((strategy) => (
          <li key={strategy} className="stopped">
            <span>{sentenceCase(strategy)}</span>
            <i>
              {laps.has(strategy)
                ? 'Ran out of time'
                : `Stops at ${plural(MAX_COUNTED_LENGTH[strategy], 'digit')}`}
            </i>
          </li>
        ))}
      </ol>
      <p className="hint">
        {ranked.length > 0 && `${subject} counted ${counts.join(' and ')}. `}The scale is
        logarithmic: it starts at 1&nbsp;µs, and each grid line stands for ten times the one before.
      </p>
    </figure>
  );
}
