import { modulo } from '../../modular.js';
import { movesOf } from '../moves.js';
import { type Arena, arenaOf, type WalkQuestion } from './walks.js';

/**
 * Returns the base in which counts are written. One digit for each of the piece's moves, plus a
 * carry, must add up to less than 2^53, so that a float holds the sum exactly.
 */
export function radixForCounts(question: WalkQuestion): number {
  return movesOf(question).length <= 8 ? 2 ** 49 : 2 ** 46;
}

/**
 * The walks to a square are the sum of those to its neighbours a move before.
 *
 * A BigInt for each square would be allocated anew at each move. So counts are written in a large
 * base instead, and a plane of floats holds one digit of every square's count.
 */
export function countWalksByLayers(question: WalkQuestion, modulus?: bigint): bigint {
  const arena = arenaOf(question);
  if (arena === undefined) return 0n;
  // A small enough modulus serves as the base. Each count is then one digit, and dropping the carry
  // reduces it.
  const isOneDigit = modulus !== undefined && modulus <= radixForCounts(question);
  const base = isOneDigit ? Number(modulus) : radixForCounts(question);
  const isKnight = question.piece === undefined && arena.offsets.length === 8;

  // Traps and margins stay 0 in every plane.
  const newPlane = (): Float64Array => new Float64Array(arena.size);
  const digits = [newPlane()];
  for (const cell of arena.starts) digits[0]![cell] = 1;
  const carries = new Uint8Array(arena.free.length);
  let spare = newPlane();

  for (let move = 0; move < question.moves; move++) {
    carries.fill(0);
    for (
      let place = 0, hasCarry = false;
      place < digits.length || (hasCarry && !isOneDigit);
      place++
    ) {
      const before = digits[place] ?? newPlane();
      hasCarry = addNeighbours(arena, before, spare, carries, base, isKnight);
      [digits[place], spare] = [spare, before];
    }
  }

  const total = digits.reduceRight(
    (higher, plane) => higher * BigInt(base) + sumOf(plane, arena.ends),
    0n,
  );
  return modulo(total, modulus);
}

/**
 * Computes one digit of every count after one more move, and says whether any carried. `carries`
 * come in from the digit below, and are overwritten with those for the digit above.
 */
function addNeighbours(
  { free, offsets }: Arena,
  before: Float64Array,
  after: Float64Array,
  carries: Uint8Array,
  base: number,
  isKnight: boolean,
): boolean {
  // The knight's sum is written out, for speed. Its other four moves are the opposites of these.
  const [a, b, c, d] = offsets as [number, number, number, number];
  let anyCarry = 0;
  for (let index = 0; index < free.length; index++) {
    const cell = free[index]!;
    let sum = carries[index]!;
    if (isKnight) {
      sum +=
        before[cell + a]! +
        before[cell - a]! +
        (before[cell + b]! + before[cell - b]!) +
        (before[cell + c]! + before[cell - c]! + (before[cell + d]! + before[cell - d]!));
    } else for (let move = 0; move < offsets.length; move++) sum += before[cell + offsets[move]!]!;
    const carry = Math.floor(sum / base);
    after[cell] = sum - carry * base;
    carries[index] = carry;
    anyCarry |= carry;
  }
  return anyCarry !== 0;
}

/** Adds in a float while that is exact, since BigInt addition is slow. */
function sumOf(plane: Float64Array, cells: readonly number[]): bigint {
  let [total, gathered] = [0n, 0];
  for (const cell of cells) {
    gathered += plane[cell]!;
    if (gathered > 2 ** 52) [total, gathered] = [total + BigInt(gathered), 0];
  }
  return total + BigInt(gathered);
}
