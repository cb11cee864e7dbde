import type { Page } from '../../ui/paging';
import { parseInteger } from '../../ui/parse-whole';

/** Says which of the shortest paths Count mode shows. `index` counts from 0. */
export interface PathSelection {
  readonly index: bigint;
  /** This is set when a record is put back on the board, to request the page that it listed. */
  readonly page?: Page;
}

export const FIRST_PATH: PathSelection = { index: 0n };

export const SQUARES_PER_SLICE = 5000;

const MAX_PATHS_PER_PAGE = 100;
/** A page holds fewer paths if they are long, so that it arrives quickly. */
const MAX_SQUARES_PER_PAGE = 10_000;

/** Returns the page of the list of paths that holds `index`. Each path is `moves` long. */
export function pageAround(index: bigint, moves: number): Page {
  const limit = Math.min(Math.ceil(MAX_SQUARES_PER_PAGE / (moves + 1)), MAX_PATHS_PER_PAGE);
  return { offset: String(index - (index % BigInt(limit))), limit };
}

export function goToPath({ page }: PathSelection, index: bigint): PathSelection {
  const indexInPage = index - BigInt(page?.offset ?? 0);
  return page && indexInPage >= 0 && indexInPage < page.limit ? { index, page } : { index };
}

export function clampPathIndex(index: bigint, total: bigint): bigint {
  const below = index < total ? index : total - 1n;
  return below < 0n ? 0n : below;
}

/** Reads a path's number, which counts from 1, and returns its index. */
export function parsePathNumber(text: string): bigint | undefined {
  const number = BigInt(parseInteger(text) ?? 0);
  return number > 0n ? number - 1n : undefined;
}
