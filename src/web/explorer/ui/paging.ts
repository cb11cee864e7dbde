// Offsets and totals are decimal strings, since a list may have 10^300 items.
import type { ReadParam } from '../shell/link';
import { parseInt32, parseInteger } from './parse-whole';

/** A link holds these parameters. Only a reopened record's link has a limit. */
export interface PageParams {
  readonly offset?: string;
  readonly limit?: number;
}

/** A page is what is sent to the server, with the defaults filled in. */
export type Page = Required<PageParams>;

export const FIRST_PAGE: PageParams = { offset: undefined, limit: undefined };

export function readPageParams(read: ReadParam): PageParams {
  return { offset: read('offset', parseInteger), limit: read('limit', parseInt32) };
}

export function pageOf({ offset = '0', limit }: PageParams, usualLimit: number): Page {
  return { offset, limit: limit ?? usualLimit };
}

/** Returns each button's target offset, or undefined if it has none. Only First needs no total. */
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
