import { modulo } from './modular.js';

/** A polynomial is its coefficients, from that of x⁰ up. */
export type Polynomial = readonly bigint[];

/**
 * Finds the coefficient of x^index in P(x) / Q(x), where Q(0) = 1, by Bostan and Mori's halving.
 *
 * Multiplying both by Q(-x) leaves only even powers in the denominator. So only the numerator's
 * terms with the parity of the index matter, and x² can be renamed x. Nothing is divided, so the
 * modulus need not be prime.
 */
export function seriesCoefficient(
  numerator: Polynomial,
  denominator: Polynomial,
  index: number,
  modulus?: bigint,
): bigint {
  let [p, q] = [numerator, denominator];
  for (let n = index; n > 0; n = Math.floor(n / 2)) {
    const mirrored = q.map((coefficient, power) => (power % 2 === 0 ? coefficient : -coefficient));
    // Powers above n cannot affect the coefficient of x^n, so they are left out.
    p = everyOtherTerm(p, mirrored, n % 2, n, modulus);
    q = n > 1 ? everyOtherTerm(q, mirrored, 0, n, modulus) : q;
  }
  return modulo(p[0] ?? 0n, modulus);
}

/** Returns the coefficient of x^power in a(x) · b(x). */
export function productCoefficient(a: Polynomial, b: Polynomial, power: number): bigint {
  let sum = 0n;
  const last = Math.min(power, a.length - 1);
  for (let i = Math.max(0, power - b.length + 1); i <= last; i++) sum += a[i]! * b[power - i]!;
  return sum;
}

/** Returns every second coefficient of a(x) · b(x), from `firstPower` up to `lastPower`. */
function everyOtherTerm(
  a: Polynomial,
  b: Polynomial,
  firstPower: number,
  lastPower: number,
  modulus: bigint | undefined,
): Polynomial {
  const terms: bigint[] = [];
  const last = Math.min(lastPower, a.length + b.length - 2);
  for (let power = firstPower; power <= last; power += 2) {
    terms.push(modulo(productCoefficient(a, b, power), modulus));
  }
  return terms;
}
