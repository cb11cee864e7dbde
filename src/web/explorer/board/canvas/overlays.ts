import type { Distances } from '../model/distances';
import type { Piece } from '../model/piece';
import type { Square } from '../model/square';

export interface DistanceOverlay {
  readonly distances: Distances;
  readonly piece: Piece;
  /** `layers[d]` is the number of squares at distance d. */
  readonly layers: readonly number[];
  readonly farthest: number;
  /** Squares more moves away than this are not coloured. */
  readonly upTo: number;
}

/** The first square of a slice is reached by move number `offset`. */
export interface PathSlice {
  readonly offset: number;
  readonly squares: readonly Square[];
}
