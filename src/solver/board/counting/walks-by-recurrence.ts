import { productCoefficient, seriesCoefficient } from '../../power-series.js';
import { arenaOf, type WalkQuestion } from './walks.js';

/** Entry i lists the free squares, by index, from which one move leads to free square i. */
type Neighbours = readonly (readonly number[])[];

/**
 * Counts walks on a board of few free squares, in O(log moves) steps.
 *
 * With A the matrix of moves among n squares, the counts for 0, 1, 2, ... moves are the series
 * P(x) / det(I - xA), where P has degree under n and follows from the first n counts. Each round of
 * `seriesCoefficient` takes n² multiplications, where squaring A would take n³.
 */
export function countWalksByRecurrence(question: WalkQuestion, modulus?: bigint): bigint {
  const arena = arenaOf(question);
  if (arena === undefined) return 0n;
  const { free, offsets } = arena;
  const indexesOf = (cells: readonly number[]): number[] =>
    cells.map((cell) => free.indexOf(cell)).filter((index) => index >= 0);
  const neighbours = free.map((cell) => indexesOf(offsets.map((offset) => cell + offset)));

  const denominator = characteristicSeries(neighbours);
  const counts = firstCounts(neighbours, indexesOf(arena.starts), indexesOf(arena.ends));
  const numerator = free.map((_, power) => productCoefficient(counts, denominator, power));
  return seriesCoefficient(numerator, denominator, question.moves, modulus);
}

/** Finds det(I - xA) by Newton's identities. The traces of A's powers count closed walks. */
function characteristicSeries(neighbours: Neighbours): bigint[] {
  const closed = neighbours.map((_, square) => firstCounts(neighbours, [square], [square]));
  const traces = [0n];
  const coefficients = [1n];
  for (let power = 1; power <= neighbours.length; power++) {
    traces.push(closed.reduce((sum, counts) => sum + counts[power]!, 0n));
    coefficients.push(-productCoefficient(coefficients, traces, power) / BigInt(power));
  }
  return coefficients;
}

/** Counts the walks from `starts` to `ends`, for each length from 0 to the number of squares. */
function firstCounts(
  neighbours: Neighbours,
  starts: readonly number[],
  ends: readonly number[],
): bigint[] {
  let ways = neighbours.map((_, square) => BigInt(starts.includes(square)));
  const sumOver = (squares: readonly number[]): bigint =>
    squares.reduce((sum, square) => sum + ways[square]!, 0n);
  const counts = [sumOver(ends)];
  while (counts.length <= neighbours.length) {
    ways = neighbours.map(sumOver);
    counts.push(sumOver(ends));
  }
  return counts;
}
