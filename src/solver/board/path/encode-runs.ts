import type { Move } from '../moves.js';
import type { Run } from './path.js';

/** `moves` gives the path's moves as indexes into `pieceMoves`. */
export function encodeRuns(moves: Uint8Array, pieceMoves: readonly Move[]): Run[] {
  const runs: Run[] = [];
  for (let first = 0; first < moves.length;) {
    const period = first + 1 < moves.length && moves[first + 1] !== moves[first] ? 2 : 1;
    let stop = first + period;
    while (stop < moves.length && moves[stop] === moves[stop - period]) stop++;

    const repeats = Math.floor((stop - first) / period);
    const one = pieceMoves[moves[first]!]!;
    const two = pieceMoves[moves[first + period - 1]!]!;
    runs.push(period === 1 ? [repeats, one[0], one[1]] : [repeats, one[0], one[1], two[0], two[1]]);
    first += repeats * period;
  }
  return runs;
}
