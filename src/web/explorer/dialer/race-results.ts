import { ApiError } from '../api/error';
import type { Asking } from '../api/use-question';
import type { DialerRaceQuery, LapFragment } from './generated';

export interface RaceResults {
  readonly laps: readonly LapFragment[];
  /** Why a strategy that ran has no lap, by its name, which is also its field's alias. */
  readonly failures: ReadonlyMap<unknown, string>;
}

/** Each strategy is a field of its own, and fails alone. There are no results if none finished. */
export function resultsOf({
  current,
  error,
}: Asking<DialerRaceQuery, unknown>): RaceResults | undefined {
  const body = error instanceof ApiError ? error.body : undefined;
  const data = current?.data ?? (body?.data as DialerRaceQuery | null | undefined);
  const laps = data ? Object.values(data).filter((lap) => lap !== null) : [];
  if (laps.length === 0) return undefined;
  const failures = new Map(
    body?.errors.map(({ path, message, extensions }) => [
      path?.[0],
      extensions?.code === 'TIMEOUT' ? 'Ran out of time' : message,
    ]),
  );
  return { laps, failures };
}
