import { type ComponentProps, type CSSProperties, type ReactElement, useState } from 'react';
import { Button } from '../ui/button';
import { plural, formatInteger, formatLongNumber } from '../ui/format';
import { Pager } from '../ui/pager';
import type { HistoryUsageQuery } from './generated';
import { useHistoryState } from './history-state';

/** A group counts the records of one day, caller or client, and how many of them failed. */
export type UsageGroup = NonNullable<HistoryUsageQuery['historyUsage']>[number];

/** With this many days, each bar is still wide enough to tap on a phone. */
const DAYS_PER_PAGE = 14;
const NAMES_PER_PAGE = 4;
const HALF_DAY_MS = 43_200_000;

const DATE_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const MONTH_FORMAT = new Intl.DateTimeFormat(undefined, { month: 'short' });

interface Props {
  readonly groups: readonly UsageGroup[] | undefined;
}

/** Only the days that have records get a bar. */
export function DayBars({ groups }: Props): ReactElement {
  const [{ since, until }, update] = useHistoryState();
  const all = groups ?? [];
  // Pages are counted back from the newest day, so that only the earliest page can be short.
  const total = Math.ceil(all.length / DAYS_PER_PAGE) * DAYS_PER_PAGE;
  const [offset, pager] = usePager(total, DAYS_PER_PAGE, 'page of days', total - DAYS_PER_PAGE);
  const end = offset + DAYS_PER_PAGE - (total - all.length);
  const days = all.slice(Math.max(end - DAYS_PER_PAGE, 0), end);
  const maxCount = Math.max(...days.map(({ count }) => count));
  const dates = days.map(noonOf);

  return (
    <figure>
      <figcaption className="spread">
        <span>
          <b>By day</b> {dates[0] && DATE_FORMAT.formatRange(dates[0], dates.at(-1) ?? dates[0])}
        </span>
        {pager}
      </figcaption>
      <div className="day-bars">
        {groups?.length === 0 && <p className="hint">Nothing to chart.</p>}
        {days.map((day, index) => {
          const [start, date] = [day.period ?? '', noonOf(day)];
          // A day's filter can end where the next charted day starts, since no record lies between.
          const range = { since: start, until: (days[index + 1] ?? all[end])?.period ?? undefined };
          const isChosen = since !== undefined && since <= start && (!until || start < until);
          return (
            <div key={start}>
              <button
                {...barProps(DATE_FORMAT.format(date), day, maxCount)}
                aria-pressed={isChosen}
                onClick={() => update(isChosen ? { since: undefined, until: undefined } : range)}
              >
                <b>{abbreviateCount(day.count)}</b>
                <i className="bar" />
              </button>
              <span aria-hidden>
                {date.getDate()} <small>{MONTH_FORMAT.format(date)}</small>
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
  const [offset, pager] = usePager(sorted.length, NAMES_PER_PAGE, `page of ${by}s`, 0);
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
              {...barProps(label, group, sorted[0]?.count ?? 0)}
              aria-pressed={isChosen}
              disabled={!name && `No filter finds the records that have no ${by}.`}
              onClick={() => update({ [by]: isChosen ? undefined : name })}
            >
              <span>{label}</span> <i className="bar" /> <b>{abbreviateCount(group.count)}</b>
            </Button>
          );
        })}
      </div>
    </figure>
  );
}

/** Returns the current page's offset, and the paging buttons if there is more than one page. */
function usePager(
  total: number,
  limit: number,
  item: string,
  defaultOffset: number,
): [number, ReactElement | false] {
  const [chosenOffset, setChosenOffset] = useState(Infinity);
  const offset = chosenOffset < total ? chosenOffset : defaultOffset;
  return [
    offset,
    total > limit && (
      <Pager
        item={item}
        page={{ offset: String(offset), limit }}
        usualLimit={limit}
        total={String(total)}
        onPage={(page) => setChosenOffset(Number(page.offset))}
      />
    ),
  ];
}

function barProps(
  name: string,
  { count, failed }: UsageGroup,
  maxCount: number,
): ComponentProps<'button'> {
  const label = `${name}: ${plural(count, 'record')}, ${formatInteger(failed)} failed`;
  // The failed part is at least 3px, so that one failure among a million records still shows.
  const failedPart = failed === 0 ? '0px' : `max(3px, ${(100 * failed) / count}%)`;
  const style = { '--share': count / maxCount, '--failed': failedPart } as CSSProperties;
  return { 'aria-label': label, title: label, style };
}

function abbreviateCount(count: number): string {
  return formatLongNumber(String(count), 'label');
}

/** Midnight could fall on the wrong date, if the server's and browser's time zone data differ. */
function noonOf({ period }: UsageGroup): Date {
  return new Date(Date.parse(period ?? '') + HALF_DAY_MS);
}
