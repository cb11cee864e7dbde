import type { Square } from '../../../notation/square.js';

/** A run is a pattern of one or two moves, and how often it repeats. The history stores runs. */
export type Run =
  | readonly [repeats: number, dRow: number, dCol: number]
  | readonly [repeats: number, dRow1: number, dCol1: number, dRow2: number, dCol2: number];

export type Path = {
  readonly start: Square;
  readonly moves: number;
  readonly runs: readonly Run[];
};

export function movesPerRepeat(run: Run): number {
  return run.length === 3 ? 1 : 2;
}

export function movesInRun(run: Run): number {
  return run[0] * movesPerRepeat(run);
}

export function withRepeats(run: Run, repeats: number): Run {
  return run.length === 3 ? [repeats, run[1], run[2]] : [repeats, run[1], run[2], run[3], run[4]];
}

/** Returns the square that the piece reaches by following the run's pattern for `moves` moves. */
export function squareAlong(from: Square, run: Run, moves: number): Square {
  if (run.length === 3) {
    return { row: from.row + moves * run[1], col: from.col + moves * run[2] };
  }
  const seconds = Math.floor(moves / 2);
  const firsts = moves - seconds;
  return {
    row: from.row + firsts * run[1] + seconds * run[3],
    col: from.col + firsts * run[2] + seconds * run[4],
  };
}

/** Returns up to `limit` of the path's squares, from `offset`, without expanding earlier runs. */
export function pathSquares(path: Path, offset: number, limit: number): Square[] {
  const stop = offset + limit;
  const squares: Square[] = offset === 0 && limit > 0 ? [path.start] : [];

  let from = path.start;
  let movesBefore = 0;
  for (const run of path.runs) {
    if (movesBefore + 1 >= stop) break;
    const moves = movesInRun(run);
    const last = Math.min(moves, stop - 1 - movesBefore);
    for (let move = Math.max(1, offset - movesBefore); move <= last; move++) {
      squares.push(squareAlong(from, run, move));
    }
    from = squareAlong(from, run, moves);
    movesBefore += moves;
  }
  return squares;
}
