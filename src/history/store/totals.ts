// To keep each statement short, the database sums one window at a time. The sums are added here.
import type { PeriodUnit, FixedOffsetSpan, TimeZone } from '../../notation/time-zone.js';
import type { Selection } from './selection.js';
import { numberParameter, type Query } from './sql.js';

type GroupColumn = 'kind' | 'caller' | 'clientName' | 'solverVersion';

interface Grouping {
  readonly columns: readonly GroupColumn[];
  readonly periods?: { readonly unit: PeriodUnit; readonly zone: TimeZone } | undefined;
}

/** A column is null if the records are not grouped by it. */
export interface Totals extends Readonly<Record<GroupColumn, string | null>> {
  /** The hour or the day begins at this time, in epoch milliseconds. */
  readonly period: number | null;
  count: number;
  failed: number;
  totalDurationMs: number;
  maxDurationMs: number;
}

/** Receives the groups first seen in a window, and its first sequence. It may throw to stop. */
export type OnGroups = (added: readonly Totals[], low: number) => void;

/** `step` is the index of the hour or day. PostgreSQL's driver returns counts as strings. */
type Sums = Partial<Record<GroupColumn, string | null>> &
  Record<'step' | 'count' | 'failed' | 'totalDurationMs' | 'maxDurationMs', number | string>;

/** Returns the groups that have a record, in no particular order. */
export async function totalsOf(
  selection: Selection,
  { columns, periods }: Grouping,
  onGroups?: OnGroups,
): Promise<Totals[]> {
  const groups = new Map<string, Totals>();
  for await (const [part, span] of splitAtClockChanges(selection, periods)) {
    for await (const [{ low }, rows] of part.byWindow((query) => sumGroups(query, columns, span))) {
      const added: Totals[] = [];
      for (const row of rows) {
        const { kind = null, caller = null, clientName = null, solverVersion = null } = row;
        const period = span ? periodStart(span, Number(row.step)) : null;
        const key = JSON.stringify([period, kind, caller, clientName, solverVersion]);
        let group = groups.get(key);
        if (group === undefined) {
          group = { period, kind, caller, clientName, solverVersion, ...ZERO_TOTALS };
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

const ZERO_TOTALS = { count: 0, failed: 0, totalDurationMs: 0, maxDurationMs: 0 };

/** SQLite has no time zones, but between clock changes a division finds a record's hour or day. */
async function* splitAtClockChanges(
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
    const span = periods.zone.spanFrom(first.createdAt, periods.unit);
    // In a damaged history time may run backwards, and this loop must still end.
    const high = Math.max(first.sequence, (await rest.firstSequenceSince(span.end)) - 1);
    yield [rest.within({ low: first.sequence, high }), span];
    rest = rest.within({ low: high + 1 });
  }
}

function periodStart({ start, origin, periodMs }: FixedOffsetSpan, step: number): number {
  return step === 0 ? start : origin + step * periodMs;
}

async function sumGroups(
  query: Query,
  columns: readonly GroupColumn[],
  span: FixedOffsetSpan | undefined,
): Promise<Sums[]> {
  query
    .select('COUNT(*)', 'count')
    .addSelect(`COUNT(CASE WHEN c.status = 'FAILED' THEN 1 END)`, 'failed')
    .addSelect('SUM(c.durationMs)', 'totalDurationMs')
    .addSelect('MAX(c.durationMs)', 'maxDurationMs');
  for (const column of columns) query.addSelect(`c.${column}`, column).addGroupBy(`c.${column}`);
  if (span !== undefined) {
    query
      .addSelect(`(c.createdAt - CAST(:origin AS bigint)) / ${span.periodMs}`, 'step')
      .setParameter('origin', numberParameter(span.origin))
      .addGroupBy('step');
  }
  // With nothing to group by, SQL gives a row even for no records.
  return (await query.getRawMany<Sums>()).filter(({ count }) => Number(count) > 0);
}
