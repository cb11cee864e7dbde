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

  const moves = new Uint8Array(fromStart.depth + fromEnd.depth);
  moves.set(movesToSource(fromStart, meeting).reverse().map(oppositeMove));
  moves.set(movesToSource(fromEnd, meeting), fromStart.depth);
  return { start, moves: moves.length, runs: encodeRuns(moves, KNIGHT_MOVES) };
}

/** Returns the way back from a cell of the frontier, as indexes into KNIGHT_MOVES. */
function movesToSource(flood: GridFlood, frontierCell: number): Uint8Array {
  const offsets = KNIGHT_MOVES.map(([dRow, dCol]) => flood.grid.cellOffset(dRow, dCol));
  const moves = new Uint8Array(flood.depth);

  let cell = frontierCell;
  for (let made = 0; made < moves.length; made++) {
    const depth = moves.length - made - 1;
    // The move made two moves ago is tried first. That continues a straight line or a zigzag,
    // either of which is stored as a single run.
    let move = made < 2 ? 0 : moves[made - 2]!;
    while (!flood.isNeighbourAtDepth(cell + offsets[move]!, depth)) {
      move = (move + 1) % offsets.length;
    }
    moves[made] = move;
    cell += offsets[move]!;
  }
  return moves;
}
