import type { Page } from '../../ui/paging';
import { parseInteger } from '../../ui/parse-whole';

/** Which of the shortest paths is on the board. */
export interface Listing {
  readonly index: bigint;
  /** Given by a reopened record, whose page must be asked for as it was. */
  readonly page?: Page;
}

export const FIRST_PATH: Listing = { index: 0n };

/** How many squares of a long path are read at a time. */
export const PATH_PAGE = 5000;

const MOST_PATHS = 100;
/** Long paths come fewer to a page, so that it arrives quickly. */
const MOST_SQUARES = 10_000;

export function pageAround(index: bigint, moves: number): Page {
  const limit = Math.min(Math.ceil(MOST_SQUARES / (moves + 1)), MOST_PATHS);
  return { offset: String(index - (index % BigInt(limit))), limit };
}

/** Keeps a reopened page for as long as the path is on it. */
export function goToPath({ page }: Listing, index: bigint): Listing {
  const place = index - BigInt(page?.offset ?? 0);
  return page && place >= 0 && place < page.limit ? { index, page } : { index };
}

export function nearestPath(index: bigint, total: bigint): bigint {
  const below = index < total ? index : total - 1n;
  return below < 0n ? 0n : below;
}

/** People count paths from 1, and this gives the index. */
export function parsePathNumber(text: string): bigint | undefined {
  const number = BigInt(parseInteger(text) ?? 0);
  return number > 0n ? number - 1n : undefined;
}
