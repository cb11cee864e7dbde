import type { Square } from '../../../notation/square.js';
import { lastThatHolds } from '../../binary-search.js';
import { KNIGHT_MOVES, type Move, movesOf } from '../moves.js';
import type { Terrain } from '../terrain.js';
import { legalRepeats } from './legality.js';
import {
  movesInRun,
  movesPerRepeat,
  type Path,
  type Run,
  squareAlong,
  withRepeats,
} from './path.js';

/** This returns the exact moves from a free square to the goal, or Infinity for no path. */
export type DistanceToGoal = (square: Square) => number;

/**
 * Lists the patterns that a run may repeat: each move alone, and then each zigzag of a move and its
 * mirror image. The piece must be a leaper, so that it has the mirror image of every move.
 */
function patternsOf(moves: readonly Move[]): Run[] {
  const zigzags = ([dRow, dCol]: Move): Run[] => {
    if (dRow === 0 || dCol === 0) return [];
    const alongColumn: Run[] =
      Math.abs(dRow) >= Math.abs(dCol) ? [[1, dRow, dCol, dRow, -dCol]] : [];
    const alongRow: Run[] = Math.abs(dCol) >= Math.abs(dRow) ? [[1, dRow, dCol, -dRow, dCol]] : [];
    return [...alongColumn, ...alongRow];
  };
  return [...moves.map(([dRow, dCol]): Run => [1, dRow, dCol]), ...moves.flatMap(zigzags)];
}

const KNIGHT_PATTERNS = patternsOf(KNIGHT_MOVES);

/**
 * Turns any exact distance function into a shortest path. It always takes the longest run in which
 * every move lowers the distance by one. Each run costs O(log moves) calls of `distance`.
 */
export function buildPath(terrain: Terrain, start: Square, distance: DistanceToGoal): Path | null {
  const moves = distance(start);
  if (moves === Infinity) return null;

  const patterns = terrain.piece === undefined ? KNIGHT_PATTERNS : patternsOf(movesOf(terrain));
  const runs: Run[] = [];
  let square = start;
  for (let remaining = moves; remaining > 0;) {
    const run = longestRun(terrain, patterns, square, remaining, distance);
    runs.push(run);
    square = squareAlong(square, run, movesInRun(run));
    remaining -= movesInRun(run);
  }
  return { start, moves, runs };
}

function longestRun(
  terrain: Terrain,
  patterns: readonly Run[],
  from: Square,
  remaining: number,
  distance: DistanceToGoal,
): Run {
  let best: Run | undefined;
  for (const pattern of patterns) {
    const period = movesPerRepeat(pattern);
    const fewestToBeatBest = Math.floor((best ? movesInRun(best) : 0) / period) + 1;
    const mostUseful = Math.floor(remaining / period);
    if (fewestToBeatBest > mostUseful) continue;

    // A legal move lowers the distance by at most one, so a run that has wasted a move never
    // catches up. That is why a binary search can find the most repeats that waste none.
    const wastesNoMove = (repeats: number): boolean =>
      distance(squareAlong(from, pattern, repeats * period)) === remaining - repeats * period;

    const mostLegal = legalRepeats(terrain, from, withRepeats(pattern, mostUseful));
    if (fewestToBeatBest <= mostLegal && wastesNoMove(fewestToBeatBest)) {
      best = withRepeats(pattern, lastThatHolds(wastesNoMove, fewestToBeatBest, mostLegal));
    }
  }
  if (!best) throw new Error(`No move from (${from.row}, ${from.col}) lowers the distance.`);
  return best;
}
