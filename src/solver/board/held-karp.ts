/** Maps the unvisited stops, as bits, and a place to the fewest moves left and the next stop. */
export type BestFinish = (left: number, place: number) => { moves: number; next: number };

/**
 * Builds Held and Karp's table of the fewest moves that finish a route, for each set of stops that
 * is left and each stop to go on from. `legs[stop][place]` and `toEnd[place]` are the moves of one
 * leg, and the first places are the stops. Ties go to the earlier stop.
 */
export function heldKarp(legs: readonly number[][], toEnd: readonly number[]): BestFinish {
  const stops = legs.length;
  const fewest = new Float64Array(2 ** stops * stops).fill(Infinity);
  const after = (left: number, next: number): number =>
    fewest[(left ^ (1 << next)) * stops + next]!;

  fewest.set(toEnd.slice(0, stops));
  for (let left = 1; left < 2 ** stops; left++) {
    for (let next = 0; next < stops; next++) {
      if ((left & (1 << next)) === 0) continue;
      const [leg, rest, row] = [legs[next]!, after(left, next), left * stops];
      for (let from = 0; from < stops; from++) {
        if (leg[from]! + rest < fewest[row + from]!) fewest[row + from] = leg[from]! + rest;
      }
    }
  }

  return (left, place) => {
    const ways = legs.map((leg, next) =>
      left & (1 << next) ? leg[place]! + after(left, next) : Infinity,
    );
    const moves = left === 0 ? toEnd[place]! : Math.min(...ways);
    return { moves, next: ways.indexOf(moves) };
  };
}
