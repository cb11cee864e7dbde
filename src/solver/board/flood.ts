/**
 * A flood is a breadth-first search from one free square, the source. Its frontier is the squares
 * that the latest move reached. A cell is a square's index in the flood's arrays.
 */
export interface Flood {
  /** The frontier lies this many moves from the source. */
  readonly depth: number;
  /** Says whether `cell`, one move on from a cell at `depth` + 1, lies at `depth`. */
  isNeighbourAtDepth(cell: number, depth: number): boolean;
}

/** Returns the way back from a cell of the frontier, as indexes into `offsets`. */
export function movesToSource(flood: Flood, from: number, offsets: readonly number[]): Uint8Array {
  const moves = new Uint8Array(flood.depth);
  let cell = from;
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
