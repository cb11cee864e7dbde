import type { DistanceMapQueryVariables } from '../generated';
import { contains, LARGEST_DRAWN_SIDE } from './board';
import type { Scene } from './scene';
import { makeTrapMap } from './trap-map';
import { listTraps } from './traps';

/** A listed trap takes about this many bytes, and a square of a map takes one. */
const BYTES_A_TRAP = 20;
const ALWAYS_LISTED = 32;

/** The arguments that the three board questions share, with the traps in their shorter spelling. */
export function terrainVariables({ board, start, traps }: Scene): DistanceMapQueryVariables {
  const list = listTraps(traps);
  const base = { board: board === 'infinite' ? { infinite: true } : board, start };
  if (list.length === 0) return base;
  const isMapped =
    board !== 'infinite' &&
    list.length > ALWAYS_LISTED &&
    board.rows * board.cols <= Math.min(list.length * BYTES_A_TRAP, LARGEST_DRAWN_SIDE ** 2) &&
    list.every((trap) => contains(board, trap));
  return isMapped ? { ...base, trapMap: makeTrapMap(board, traps) } : { ...base, traps: list };
}
