/**
 * Returns the fewest moves that finish a route from a place, and which stop to visit next. Bit i of
 * `unvisited` is set if stop i has still to be visited.
 */
export type BestFinish = (unvisited: number, place: number) => { moves: number; next: number };

/**
 * Finds the best order in which to visit stops, by Held and Karp's dynamic programming.
 *
 * Places are numbered: first the stops, and then any other squares that the caller will ask about.
 * `legs[stop][place]` is the moves from a place to a stop, and `toEnd[place]` is the moves from a
 * place to the route's end. Ties go to the earlier stop.
 */
export function heldKarp(legs: readonly number[][], toEnd: readonly number[]): BestFinish {
  const stops = legs.length;
  // fewest[unvisited * stops + stop] is the fewest moves that finish the route from that stop.
  const fewest = new Float64Array(2 ** stops * stops).fill(Infinity);
  const movesAfter = (unvisited: number, next: number): number =>
    fewest[(unvisited ^ (1 << next)) * stops + next]!;

  fewest.set(toEnd.slice(0, stops));
  for (let unvisited = 1; unvisited < 2 ** stops; unvisited++) {
    for (let next = 0; next < stops; next++) {
      if ((unvisited & (1 << next)) === 0) continue;
      const [leg, rest, row] = [legs[next]!, movesAfter(unvisited, next), unvisited * stops];
      for (let from = 0; from < stops; from++) {
        if (leg[from]! + rest < fewest[row + from]!) fewest[row + from] = leg[from]! + rest;
      }
    }
  }

  return (unvisited, place) => {
    const totals = legs.map((leg, next) =>
      unvisited & (1 << next) ? leg[place]! + movesAfter(unvisited, next) : Infinity,
    );
    const moves = unvisited === 0 ? toEnd[place]! : Math.min(...totals);
    return { moves, next: totals.indexOf(moves) };
  };
}
