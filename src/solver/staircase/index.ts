import { seriesCoefficient } from '../power-series.js';

export { countStairByStair } from './stair-by-stair.js';

/**
 * Counts the ways up a staircase with no traps. `steps` are how many stairs may be climbed at once,
 * distinct and ascending. A climb is any sequence of steps, so the ways to each height are the
 * coefficients of 1 / (1 - Σ x^step).
 */
export function countByHalving(stairs: number, steps: readonly number[], modulus?: bigint): bigint {
  const denominator = new Array<bigint>((steps.at(-1) ?? 0) + 1).fill(0n);
  denominator[0] = 1n;
  for (const step of steps) denominator[step] = -1n;
  return seriesCoefficient([1n], denominator, stairs, modulus);
}
