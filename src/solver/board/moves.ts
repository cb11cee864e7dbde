export type Move = readonly [dRow: number, dCol: number];

/**
 * A piece is its list of moves. Each is one-way: its opposite is allowed only if it is listed too.
 * The list is sorted by rows and then cols, without duplicates.
 */
export type Piece = {
  readonly oneWay: readonly { readonly rows: number; readonly cols: number }[];
};

/** This order breaks ties between equally short paths, so changing it changes recorded answers. */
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

export function movesOf({ piece }: { readonly piece?: Piece }): readonly Move[] {
  return piece?.oneWay.map(({ rows, cols }) => [rows, cols]) ?? KNIGHT_MOVES;
}

/** Takes and returns an index into KNIGHT_MOVES, which lists opposite moves from opposite ends. */
export function oppositeMove(move: number): number {
  return KNIGHT_MOVES.length - 1 - move;
}

export function sortedMoves(moves: readonly Move[]): Move[] {
  return moves.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
}

export function hasMove(moves: readonly Move[], dRow: number, dCol: number): boolean {
  return moves.some((move) => move[0] === dRow && move[1] === dCol);
}

export function reversed(moves: readonly Move[]): Move[] {
  return moves.map(([dRow, dCol]) => [-dRow, -dCol]);
}

/** Returns a move's eight rotations and reflections, some of which may be the same. */
export function directionsOf([a, b]: Move): Move[] {
  // `0 - n` is used because `-n` would turn 0 into -0.
  const signed = (rows: number, cols: number): Move[] =>
    [rows, 0 - rows].flatMap((dRow) => [cols, 0 - cols].map((dCol): Move => [dRow, dCol]));
  return [...signed(a, b), ...signed(b, a)];
}

/** A leaper, such as the knight, can make each of its moves in all eight directions. */
export function isLeaper(moves: readonly Move[]): boolean {
  return moves.flatMap(directionsOf).every((move) => hasMove(moves, ...move));
}

/** Returns the most rows, and the most columns, that one move crosses. */
export function reachOf(moves: readonly Move[]): Move {
  const along = (axis: 0 | 1): number => Math.max(0, ...moves.map((move) => Math.abs(move[axis])));
  return [along(0), along(1)];
}

/**
 * Says whether a leaper can ever travel by (dRow, dCol) on the empty infinite board. It only lands
 * on a lattice whose spacing is the greatest common divisor of its leaps. With that lattice
 * coloured like a chessboard, it also keeps to one colour unless some leap changes colour.
 */
export function canCross(leaps: readonly Move[], dRow: number, dCol: number): boolean {
  const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b));
  const unit = leaps.flat().reduce(gcd);
  const keepsColour = ([a, b]: Move): boolean => (a + b) % (2 * unit) === 0;
  if (dRow % unit !== 0 || dCol % unit !== 0) return false;
  return keepsColour([dRow, dCol]) || !leaps.every(keepsColour);
}
