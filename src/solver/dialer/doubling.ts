import { fibonacciPair, timesPowerOfTwo } from './arithmetic.js';
import { countByDynamicProgramming } from './dynamic-programming.js';
import type { DialerQuestion } from './keypad.js';

/** The formula is fitted to the counts for lengths up to 7, so those are counted directly. */
const FORMULA_FROM_LENGTH = 8;

/**
 * Counts the numbers that a knight can dial, in O(log length) multiplications. Nothing is divided,
 * so any modulus works.
 *
 * Let a(n) be the count for length n. The transition matrix for two hops has the non-zero
 * eigenvalues 2φ², 2/φ² and 2, where φ is the golden ratio. So a(n₀ + 2j) / 2^j is a constant plus
 * a combination of the Fibonacci numbers F(2j) and F(2j - 2). Fitting that to j = 0, 1 and 2 gives
 *
 *     a(n₀ + 2j) = 2^(j - 2) · [p F(2j) - q F(2j - 2) - c]
 *
 * n₀, the base length, is 2 or 3. It cannot be 1, where the eigenvalue 0 still contributes.
 */
export function countByDoubling(question: DialerQuestion, modulus?: bigint): bigint {
  const { length } = question;
  if (length < FORMULA_FROM_LENGTH) return countByDynamicProgramming(question, modulus);

  const baseLength = 2 + (length % 2);
  const j = (length - baseLength) / 2;
  const [a0, a1, a2] = [0, 2, 4].map((extra) =>
    countByDynamicProgramming({ ...question, length: baseLength + extra }),
  ) as [bigint, bigint, bigint];
  const c = a2 - 6n * a1 + 4n * a0;
  const p = 2n * a1 + c;
  const q = 4n * a0 + c;

  // With e = F(j - 1) and f = F(j), F(2j) = f (f + 2e), and by Cassini's identity
  // F(2j - 2) = f (3e - f) - (-1)^j. Both have the factor f, so the longest numbers are
  // multiplied together only once.
  const [e, f] = fibonacciPair(j, modulus);
  const sign = j % 2 === 0 ? 1n : -1n;
  const bracket = f * ((p + q) * f + (2n * p - 3n * q) * e) + (q * sign - c);
  return timesPowerOfTwo(bracket, j - 2, modulus);
}
