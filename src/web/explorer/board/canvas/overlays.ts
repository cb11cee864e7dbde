import type { Distances } from '../model/distances';
import type { Piece } from '../model/piece';
import type { Square } from '../model/square';

/** Holds each square's distance from the start, by which the canvas colours the board. */
export interface DistanceOverlay {
  readonly distances: Distances;
  /** The distances were computed for this piece. */
  readonly piece: Piece;
  /** `layers[d]` is the number of squares at distance d. */
  readonly layers: readonly number[];
  readonly farthest: number;
  /** Squares more moves away than this are not coloured. */
  readonly upTo: number;
}

/** This is a part of a path. Its first square is reached by move number `offset`. */
export interface PathSlice {
  readonly offset: number;
  readonly squares: readonly Square[];
}
