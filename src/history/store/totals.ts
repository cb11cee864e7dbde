// Totals of a selection by group. The database sums each window, and the windows are added here.
import type { PeriodUnit, FixedOffsetSpan, TimeZone } from '../../notation/time-zone.js';
import type { Selection } from './selection.js';
import { numberParameter, type Query } from './sql.js';

export type GroupColumn = 'kind' | 'caller' | 'clientName' | 'solverVersion';

export interface Grouping {
  readonly columns: readonly GroupColumn[];
  readonly periods?: { readonly unit: PeriodUnit; readonly zone: TimeZone } | undefined;
}

/** What the records are not grouped by is null. */
export interface Totals extends Readonly<Record<GroupColumn, string | null>> {
  /** When the hour or the day begins, in epoch milliseconds. */
  readonly period: number | null;
  count: number;
  failed: number;
  totalDurationMs: number;
  maxDurationMs: number;
}

/** Told of the groups that each window adds, and of its first sequence. It may throw to stop. */
export type OnGroups = (added: readonly Totals[], low: number) => void;

/** PostgreSQL's driver gives a count as digits. `step` numbers the periods of a stretch. */
type Sums = Partial<Record<GroupColumn, string | null>> &
  Record<'step' | 'count' | 'failed' | 'totalDurationMs' | 'maxDurationMs', number | string>;

/** The groups that have a record, in no particular order. */
export async function totalsOf(
  selection: Selection,
  { columns, periods }: Grouping,
  onGroups?: OnGroups,
): Promise<Totals[]> {
  const groups = new Map<string, Totals>();
  for await (const [part, stretch] of stretchesOf(selection, periods)) {
    for await (const [{ low }, rows] of part.byWindow((query) => sum(query, columns, stretch))) {
      const added: Totals[] = [];
      for (const row of rows) {
        const { kind = null, caller = null, clientName = null, solverVersion = null } = row;
        const period = stretch ? startOf(stretch, Number(row.step)) : null;
        const key = JSON.stringify([period, kind, caller, clientName, solverVersion]);
        let group = groups.get(key);
        if (group === undefined) {
          group = { period, kind, caller, clientName, solverVersion, ...NOTHING };
          groups.set(key, group);
          added.push(group);
        }
        group.count += Number(row.count);
        group.failed += Number(row.failed);
        group.totalDurationMs += Number(row.totalDurationMs);
        group.maxDurationMs = Math.max(group.maxDurationMs, Number(row.maxDurationMs));
      }
      onGroups?.(added, low);
    }
  }
  return [...groups.values()];
}

const NOTHING = { count: 0, failed: 0, totalDurationMs: 0, maxDurationMs: 0 };

/** SQLite knows no time zones. Between two changes of the clocks, a division finds the period. */
async function* stretchesOf(
  selection: Selection,
  periods: Grouping['periods'],
): AsyncGenerator<[Selection, FixedOffsetSpan?]> {
  if (periods === undefined) {
    yield [selection];
    return;
  }
  for (let rest = selection; ;) {
    const [first] = await rest.take(1, 'ASC');
    if (first === undefined) return;
    const stretch = periods.zone.spanFrom(first.createdAt, periods.unit);
    // In a damaged history time may run backwards, and this loop must still end.
    const high = Math.max(first.sequence, (await rest.firstFrom(stretch.end)) - 1);
    yield [rest.within({ low: first.sequence, high }), stretch];
    rest = rest.within({ low: high + 1 });
  }
}

function startOf({ start, origin, periodMs }: FixedOffsetSpan, step: number): number {
  return step === 0 ? start : origin + step * periodMs;
}

async function sum(
  query: Query,
  columns: readonly GroupColumn[],
  stretch: FixedOffsetSpan | undefined,
): Promise<Sums[]> {
  query
    .select('COUNT(*)', 'count')
    .addSelect(`COUNT(CASE WHEN c.status = 'FAILED' THEN 1 END)`, 'failed')
    .addSelect('SUM(c.durationMs)', 'totalDurationMs')
    .addSelect('MAX(c.durationMs)', 'maxDurationMs');
  for (const column of columns) query.addSelect(`c.${column}`, column).addGroupBy(`c.${column}`);
  if (stretch !== undefined) {
    query
      .addSelect(`(c.createdAt - CAST(:origin AS bigint)) / ${stretch.periodMs}`, 'step')
      .setParameter('origin', numberParameter(stretch.origin))
      .addGroupBy('step');
  }
  // With nothing to group by, SQL gives a row even for no records.
  return (await query.getRawMany<Sums>()).filter(({ count }) => Number(count) > 0);
}
