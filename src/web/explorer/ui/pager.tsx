import type { ReactElement, ReactNode } from 'react';
import { Button } from './button';
import { formatLongNumber } from './format';
import { pagerTargets, type Page, type PageParams } from './paging';

const ARROWS: Record<string, string> = { First: '«', Previous: '‹', Next: '›', Last: '»' };
const DIRECTIONS: Record<string, string> = {
  First: 'earlier',
  Previous: 'earlier',
  Next: 'later',
  Last: 'later',
};

interface Props {
  readonly page: Page;
  /** If a link has set another page size, an extra button offers to go back to this one. */
  readonly usualLimit: number;
  /** The length of the whole list arrives with each page, so it is undefined while one loads. */
  readonly total: string | bigint | undefined;
  readonly onPage: (params: PageParams) => void;
  /** Given a name such as "path", the buttons show arrows, with labels like "Next path". */
  readonly item?: string;
  readonly children?: ReactNode;
}

export function Pager({ page, usualLimit, total, onPage, item, children }: Props): ReactElement {
  return (
    <div className={item ? 'stepper' : 'row'} role="group" aria-label="Pages">
      {children}
      {pagerTargets(page, total).map(([name, offset]) => (
        <Button
          key={name}
          aria-label={item && `${name} ${item}`}
          waiting={total === undefined && name !== 'First'}
          disabled={offset === undefined && `There is no ${DIRECTIONS[name]} ${item ?? 'page'}.`}
          onClick={() => onPage({ offset })}
        >
          {item ? ARROWS[name] : name}
        </Button>
      ))}
      {page.limit !== usualLimit && (
        <Button focusParentOnClick onClick={() => onPage({ limit: undefined })}>
          Show {usualLimit} per page
        </Button>
      )}
    </div>
  );
}

/** Returns text such as "41 to 80 of 1,256". */
export function describePage({ offset }: Page, length: number, total: string): string {
  if (total === '0') return 'There are none';
  if (length === 0) return `This page has none of the ${formatLongNumber(total)}`;
  const itemNumber = (index: number): string =>
    formatLongNumber(String(BigInt(offset) + BigInt(index)));
  const range = length === 1 ? itemNumber(1) : `${itemNumber(1)} to ${itemNumber(length)}`;
  return `${range} of ${formatLongNumber(total)}`;
}
