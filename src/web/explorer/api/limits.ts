// These copies of the server's limits let the pages stay within them and explain them.
import type { DialerStrategy } from './generated';

export { MAX_MAP_SQUARES } from '../../../notation/map/index.js';

/** This is the range of GraphQL's Int. */
export const [MIN_INT, MAX_INT] = [-(2 ** 31), 2 ** 31 - 1];
/** A board's `traps` argument lists at most this many squares. More must be sent as a `trapMap`. */
export const MAX_LISTED_TRAPS = 100_000;
export const MAX_STAIRS_WITH_TRAPS = 100_000;
/** These lengths are the most digits that a listed or counted dialer number may have. */
export const MAX_LISTED_LENGTH = 1000;
export const MAX_COUNTED_LENGTH: Record<DialerStrategy, number> = {
  PURE_RECURSIVE: 16,
  RECURSIVE_ADDITION: 16,
  BACKTRACK: 16,
  DYNAMIC_PROGRAMMING: 100_000,
  DOUBLING: Infinity,
};
