import { type ComponentProps, type CSSProperties, type ReactElement, useState } from 'react';
import { Button } from '../ui/button';
import { plural, grouped, shortened } from '../ui/format';
import { Pager } from '../ui/pager';
import type { HistoryUsageQuery } from './generated';
import { useHistoryState } from './use-history-state';

export type Group = NonNullable<HistoryUsageQuery['historyUsage']>[number];

/** With this many days, each bar is still wide enough to tap on a phone. */
const DAYS_PER_PAGE = 14;
const NAMES_PER_PAGE = 4;
const HALF_DAY_MS = 43_200_000;

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const MONTH = new Intl.DateTimeFormat(undefined, { month: 'short' });

interface Props {
  readonly groups: readonly Group[] | undefined;
}

/** Draws a bar for each day that has records. The latest page of them comes first. */
export function DayBars({ groups }: Props): ReactElement {
  const [{ since, until }, update] = useHistoryState();
  const all = groups ?? [];
  // Pages are counted back from the last day, so only the earliest can be short.
  const total = Math.ceil(all.length / DAYS_PER_PAGE) * DAYS_PER_PAGE;
  const [offset, pager] = usePage(total, DAYS_PER_PAGE, 'page of days', total - DAYS_PER_PAGE);
  const end = offset + DAYS_PER_PAGE - (total - all.length);
  const days = all.slice(Math.max(end - DAYS_PER_PAGE, 0), end);
  const most = Math.max(...days.map(({ count }) => count));
  const dates = days.map(noonOf);

  return (
    <figure>
      <figcaption className="spread">
        <span>
          <b>By day</b> {dates[0] && DATE.formatRange(dates[0], dates.at(-1) ?? dates[0])}
        </span>
        {pager}
      </figcaption>
      <div className="day-bars">
        {groups?.length === 0 && <p className="hint">Nothing to chart.</p>}
        {days.map((day, index) => {
          const [start, date] = [day.period ?? '', noonOf(day)];
          // No record lies between the end of a day and the start of the next one that is charted.
          const range = { since: start, until: (days[index + 1] ?? all[end])?.period ?? undefined };
          const isChosen = since !== undefined && since <= start && (!until || start < until);
          return (
            <div key={start}>
              <button
                {...barOf(DATE.format(date), day, most)}
                aria-pressed={isChosen}
                onClick={() => update(isChosen ? { since: undefined, until: undefined } : range)}
              >
                <b>{briefly(day.count)}</b>
                <i className="bar" />
              </button>
              <span aria-hidden>
                {date.getDate()} <small>{MONTH.format(date)}</small>
              </span>
            </div>
          );
        })}
      </div>
    </figure>
  );
}

export function NameBars({ by, groups }: Props & { by: 'caller' | 'client' }): ReactElement {
  const [state, update] = useHistoryState();
  const sorted = groups?.toSorted((a, b) => b.count - a.count) ?? [];
  const [offset, pager] = usePage(sorted.length, NAMES_PER_PAGE, `page of ${by}s`, 0);
  return (
    <figure>
      <figcaption className="spread">
        <span>
          <b>By {by}</b> <span className="swatch">answered</span>{' '}
          <span className="swatch failed">failed</span>
        </span>
        {pager}
      </figcaption>
      <div className="name-bars">
        {sorted.slice(offset, offset + NAMES_PER_PAGE).map((group) => {
          const name = by === 'caller' ? group.caller : group.clientName;
          const label = name ?? (by === 'caller' ? 'No key' : 'No name');
          const isChosen = name === state[by];
          return (
            <Button
              key={JSON.stringify(name)}
              {...barOf(label, group, sorted[0]?.count ?? 0)}
              aria-pressed={isChosen}
              disabled={!name && `No filter finds the records that have no ${by}.`}
              onClick={() => update({ [by]: isChosen ? undefined : name })}
            >
              <span>{label}</span> <i className="bar" /> <b>{briefly(group.count)}</b>
            </Button>
          );
        })}
      </div>
    </figure>
  );
}

function usePage(
  total: number,
  limit: number,
  item: string,
  usual: number,
): [number, ReactElement | false] {
  const [chosen, setChosen] = useState(Infinity);
  const offset = chosen < total ? chosen : usual;
  return [
    offset,
    total > limit && (
      <Pager
        item={item}
        page={{ offset: String(offset), limit }}
        usualLimit={limit}
        total={String(total)}
        onPage={(page) => setChosen(Number(page.offset))}
      />
    ),
  ];
}

function barOf(name: string, { count, failed }: Group, most: number): ComponentProps<'button'> {
  const label = `${name}: ${plural(count, 'record')}, ${grouped(failed)} failed`;
  // One failure among a million records must still show.
  const failedPart = failed === 0 ? '0px' : `max(3px, ${(100 * failed) / count}%)`;
  const style = { '--share': count / most, '--failed': failedPart } as CSSProperties;
  return { 'aria-label': label, title: label, style };
}

function briefly(count: number): string {
  return shortened(String(count), 'stair');
}

/** The server's time zone data may differ from the browser's, but both give noon the same date. */
function noonOf({ period }: Group): Date {
  return new Date(Date.parse(period ?? '') + HALF_DAY_MS);
}
