// Offsets and totals are decimal strings, since a list may have 10^300 items.
import type { ReadParam } from '../shell/link';
import { parseInt32, parseInteger } from './parse-whole';

/** A view's URL holds these. It has a limit only if it repeats a query from the history. */
export interface PageParams {
  readonly offset?: string;
  readonly limit?: number;
}

export type Page = Required<PageParams>;

export const FIRST_PAGE: PageParams = { offset: undefined, limit: undefined };

export function readPageParams(read: ReadParam): PageParams {
  return { offset: read('offset', parseInteger), limit: read('limit', parseInt32) };
}

export function resolvePage({ offset = '0', limit }: PageParams, usualLimit: number): Page {
  return { offset, limit: limit ?? usualLimit };
}

/** Pairs each pager button's name with the offset it leads to, or undefined if there is none. */
export function pagerTargets(
  page: Page,
  total: string | bigint | undefined,
): [string, string | undefined][] {
  const [offset, limit] = [BigInt(page.offset), BigInt(page.limit)];
  const count = limit > 0n ? BigInt(total ?? 0) : 0n;
  const lastOffset = count > 0n ? ((count - 1n) / limit) * limit : undefined;
  const previousOffset = offset > limit ? offset - limit : 0n;
  const targets = {
    First: 0n,
    // From beyond the end of the list, Previous goes to the last page.
    Previous: lastOffset === undefined || previousOffset > lastOffset ? lastOffset : previousOffset,
    Next: offset + limit < count ? offset + limit : undefined,
    Last: offset < count && offset + limit >= count ? undefined : lastOffset,
  };
  return Object.entries(targets).map(([name, to]) => [
    name,
    to === undefined || to === offset ? undefined : String(to),
  ]);
}
