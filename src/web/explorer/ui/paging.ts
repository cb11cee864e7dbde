// Paging by offset. Offsets and totals are decimal strings, as a list may have 10^300 items.
import type { ReadParam } from '../shell/link';
import { parseInt32, parseInteger } from './parse-whole';

/** As a link holds it. Only a reopened record gives a limit. */
export interface PageParams {
  readonly offset?: string;
  readonly limit?: number;
}

/** As it is asked for. */
export type Page = Required<PageParams>;

/** Where a new question starts. */
export const FIRST_PAGE: PageParams = { offset: undefined, limit: undefined };

export function readPageParams(read: ReadParam): PageParams {
  return { offset: read('offset', parseInteger), limit: read('limit', parseInt32) };
}

export function pageOf({ offset = '0', limit }: PageParams, usualLimit: number): Page {
  return { offset, limit: limit ?? usualLimit };
}

/** The offset that each button goes to, if it goes anywhere. Only First needs no total. */
export function jumpsFrom(
  page: Page,
  total: string | bigint | undefined,
): [string, string | undefined][] {
  const [offset, limit] = [BigInt(page.offset), BigInt(page.limit)];
  const count = limit > 0n ? BigInt(total ?? 0) : 0n;
  const last = count > 0n ? ((count - 1n) / limit) * limit : undefined;
  const before = offset > limit ? offset - limit : 0n;
  const jumps = {
    First: 0n,
    Previous: last === undefined || before > last ? last : before,
    Next: offset + limit < count ? offset + limit : undefined,
    Last: offset < count && offset + limit >= count ? undefined : last,
  };
  return Object.entries(jumps).map(([name, to]) => [
    name,
    to === undefined || to === offset ? undefined : String(to),
  ]);
}
