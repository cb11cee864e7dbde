import { movesToSource } from '../flood.js';
import { KNIGHT_MOVES, oppositeMove } from '../moves.js';
import { encodeRuns } from '../path/encode-runs.js';
import type { Path } from '../path/path.js';
import type { Square } from '../square.js';
import { GridFlood } from './flood.js';
import type { Grid } from './grid.js';

/**
 * Searches breadth-first from both ends, neither of them a trap, until the two floods meet. The
 * smaller frontier always advances, so a walled-in end is detected at once, whichever end it is.
 */
export function gridShortestPath(grid: Grid, start: Square, end: Square): Path | null {
  const fromStart = new GridFlood(grid, start);
  const fromEnd = new GridFlood(grid, end);

  // Until the floods meet, every path is longer than their two depths together. So the first
  // cell that they share lies on both frontiers, and on a shortest path.
  let meeting = fromStart.findMeeting(fromEnd);
  while (meeting === undefined) {
    const smaller = fromStart.frontierSize <= fromEnd.frontierSize ? fromStart : fromEnd;
    smaller.advance();
    if (smaller.frontierSize === 0) return null;
    meeting = smaller.findMeeting(smaller === fromStart ? fromEnd : fromStart);
  }

  const offsets = grid.offsetsOf(KNIGHT_MOVES);
  const moves = new Uint8Array(fromStart.depth + fromEnd.depth);
  moves.set(movesToSource(fromStart, meeting, offsets).reverse().map(oppositeMove));
  moves.set(movesToSource(fromEnd, meeting, offsets), fromStart.depth);
  return { start, moves: moves.length, runs: encodeRuns(moves, KNIGHT_MOVES) };
}
