// On the infinite board with no traps, a knight's moves can be made in any order. So the count is a
// sum of multinomial coefficients, one for each multiset of moves that leads to the end.
import type { Square } from '../../../notation/square.js';
import { KNIGHT_MOVES, type Move } from '../moves.js';
import { openDistance } from '../open/distance.js';

export function countPathsOnOpenBoard(
  start: Square,
  end: Square,
): { moves: number; count: bigint } {
  const moves = openDistance({ infinite: true }, start, end);
  const gaps = [Math.abs(start.row - end.row), Math.abs(start.col - end.col)];
  const primes = primesUpTo(moves);
  let count = 0n;
  for (const numbers of arrivingMultisets(Math.max(...gaps), Math.min(...gaps), moves)) {
    count += multinomial(moves, numbers, primes);
  }
  return { moves, count };
}

/**
 * Lists every multiset of `moves` knight moves that adds up to (x, y), where x ≥ y ≥ 0. Each is
 * given as how often each of the eight moves is made.
 *
 * Measure progress along x if x ≥ 2y, and else along x + y. Two moves then gain the most, and each
 * of the other six loses something against them. A shortest path can afford to lose very little in
 * all, so there are few choices of the losing moves. Each choice fixes the counts of the best two.
 */
function arrivingMultisets(x: number, y: number, moves: number): number[][] {
  const gain = ([dx, dy]: Move): number => (x >= 2 * y ? dx : dx + dy);
  const [first, second, ...losing] = KNIGHT_MOVES.toSorted((a, b) => gain(b) - gain(a)) as [
    Move,
    Move,
    ...Move[],
  ];
  const multisets: number[][] = [];

  const choose = (chosen: number[], lossLeft: number, movesLeft: number, yLeft: number): void => {
    const move = losing[chosen.length];
    if (move === undefined) {
      // The progress is right by construction, so y alone decides between the best two.
      const firsts = (yLeft - movesLeft * second[1]) / (first[1] - second[1]);
      const arrives =
        lossLeft === 0 && Number.isInteger(firsts) && firsts >= 0 && firsts <= movesLeft;
      if (arrives) multisets.push([firsts, movesLeft - firsts, ...chosen]);
      return;
    }
    const loss = gain(first) - gain(move);
    for (let times = 0; times * loss <= lossLeft; times++) {
      choose(
        [...chosen, times],
        lossLeft - times * loss,
        movesLeft - times,
        yLeft - times * move[1],
      );
    }
  };
  choose([], moves * gain(first) - gain([x, y]), moves, y);
  return multisets;
}

/** Builds total! / ∏ part! from its prime factors, so that no long number is ever divided. */
function multinomial(total: number, parts: readonly number[], primes: readonly number[]): bigint {
  const factors: bigint[] = [];
  // Small factors are multiplied as a float, which is faster, for as long as that is exact.
  let gathered = 1;
  for (const prime of primes) {
    let exponent = exponentInFactorial(prime, total);
    for (const part of parts) exponent -= exponentInFactorial(prime, part);
    for (; exponent > 0; exponent--) {
      if (gathered * prime > Number.MAX_SAFE_INTEGER) {
        factors.push(BigInt(gathered));
        gathered = 1;
      }
      gathered *= prime;
    }
  }
  factors.push(BigInt(gathered));
  return product(factors, 0, factors.length);
}

/** Returns how many times `prime` divides n!, by Legendre's formula. */
function exponentInFactorial(prime: number, n: number): number {
  let exponent = 0;
  for (let power = prime; power <= n; power *= prime) exponent += Math.floor(n / power);
  return exponent;
}

/** Multiplies by halves, since numbers of similar length multiply fastest. */
function product(factors: readonly bigint[], from: number, to: number): bigint {
  if (to - from === 1) return factors[from]!;
  const middle = (from + to) >>> 1;
  return product(factors, from, middle) * product(factors, middle, to);
}

function primesUpTo(limit: number): number[] {
  const isComposite = new Uint8Array(limit + 1);
  const primes: number[] = [];
  for (let n = 2; n <= limit; n++) {
    if (isComposite[n] === 1) continue;
    primes.push(n);
    for (let multiple = n * n; multiple <= limit; multiple += n) isComposite[multiple] = 1;
  }
  return primes;
}
