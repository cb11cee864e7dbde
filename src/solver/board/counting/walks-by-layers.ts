import { reduce } from '../../modular.js';
import { movesOf } from '../moves.js';
import { type Arena, arenaOf, type WalkQuestion } from './walks.js';

/**
 * A digit in this base for each move, and a carry, add up to less than 2^53, which a float holds
 * exactly. Under a modulus up to the base, each count is a single digit.
 */
export function radixForCounts(question: WalkQuestion): number {
  return movesOf(question).length <= 8 ? 2 ** 49 : 2 ** 46;
}

/**
 * Counts move by move: the walks to a square are the sum of those to its neighbours a move before.
 *
 * A BigInt for each square would be allocated anew at each move. So counts are written in a large
 * base, and each digit of all squares is one array of floats, in which traps and margins stay 0.
 */
export function countWalksByLayers(question: WalkQuestion, modulus?: bigint): bigint {
  const arena = arenaOf(question);
  if (arena === undefined) return 0n;
  // With the modulus as the base, dropping the carry is what reduces a count.
  const isOneDigit = modulus !== undefined && modulus <= radixForCounts(question);
  const base = isOneDigit ? Number(modulus) : radixForCounts(question);
  const isKnight = question.piece === undefined && arena.offsets.length === 8;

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
  return reduce(total, modulus);
}

/** Computes one digit of one move. `carries` come from the digit below and go to the one above. */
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

function sumOf(plane: Float64Array, cells: readonly number[]): bigint {
  let [total, gathered] = [0n, 0];
  for (const cell of cells) {
    gathered += plane[cell]!;
    if (gathered > 2 ** 52) [total, gathered] = [total + BigInt(gathered), 0];
  }
  return total + BigInt(gathered);
}
