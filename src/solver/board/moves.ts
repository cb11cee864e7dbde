export type Move = readonly [dRow: number, dCol: number];

/** The order breaks ties between equally short paths: changing it changes recorded answers. */
export const KNIGHT_MOVES: readonly Move[] = [
  [2, 1],
  [1, 2],
  [2, -1],
  [1, -2],
  [-1, 2],
  [-2, 1],
  [-1, -2],
  [-2, -1],
];

/** Takes and gives an index into KNIGHT_MOVES, which lists opposite moves from opposite ends. */
export function oppositeMove(move: number): number {
  return KNIGHT_MOVES.length - 1 - move;
}

export function isKnightMove(dRow: number, dCol: number): boolean {
  return KNIGHT_MOVES.some((move) => move[0] === dRow && move[1] === dCol);
}
