import { modulo } from '../modular.js';

export function timesPowerOfTwo(
  value: bigint,
  exponent: number,
  modulus: bigint | undefined,
): bigint {
  if (modulus === undefined) return value << BigInt(exponent);

  let power = 1n;
  for (const bit of exponent.toString(2)) power = ((power * power) << BigInt(bit)) % modulus;
  return modulo(value * power, modulus);
}

/**
 * Returns the Fibonacci numbers F(index - 1) and F(index), for an index of at least 1. Each bit of
 * the index costs two squarings:
 *
 *     F(2k - 1) = F(k)² + F(k - 1)²
 *     F(2k + 1) = 4 F(k)² - F(k - 1)² + 2 (-1)^k
 */
export function fibonacciPair(
  index: number,
  modulus: bigint | undefined,
): [previous: bigint, current: bigint] {
  // `current` is F(k), where k is the bits of the index read so far, and `sign` is (-1)^k.
  let previous = 0n;
  let current = 1n;
  let sign = -1n;
  for (const bit of index.toString(2).slice(1)) {
    const previousSquared = previous * previous;
    const currentSquared = current * current;
    const below = modulo(currentSquared + previousSquared, modulus);
    const above = modulo(4n * currentSquared - previousSquared + 2n * sign, modulus);
    const between = modulo(above - below, modulus);
    [previous, current, sign] = bit === '1' ? [between, above, -1n] : [below, between, 1n];
  }
  return [previous, current];
}
