import { modulo } from '../modular.js';

/** Step sizes that differ by less than this can share a group, which costs a single addition. */
const GROUP_SPAN = 4;

/** A group is the steps `lowest + i` for each bit i of `pattern`, whose bit 0 is set. */
type Group = { readonly lowest: number; pattern: number };

/**
 * Counts the ways up a staircase that land on none of the stairs in `traps`. `steps` are how many
 * stairs may be climbed at once, distinct and ascending.
 *
 * Every climb has just one step that passes the middle stair. So this counts up to the middle from
 * the ground and down to it from the top, which halves the digits in the numbers that are added.
 */
export function countStairByStair(
  stairs: number,
  steps: readonly number[],
  traps: readonly number[],
  modulus?: bigint,
): bigint {
  if (stairs === 0) return 1n;
  const middle = Math.floor((stairs - 1) / 2);
  const up = climb(middle, steps, traps, modulus);
  const down = climb(
    stairs - middle - 1,
    steps,
    traps.map((trap) => stairs - trap),
    modulus,
  );

  let count = 0n;
  for (let from = Math.max(0, middle + 1 - (steps.at(-1) ?? 0)); from <= middle; from++) {
    const passing = steps.filter((step) => from + step > middle);
    count += up(from) * passing.reduce((sum, step) => sum + down(stairs - from - step), 0n);
  }
  return modulo(count, modulus);
}

/**
 * Counts the ways to each stair up to `stairs`. Returns a lookup of those counts, which is valid
 * only for the stairs within the longest step of the top.
 *
 * The ways to a stair are the sum of those to the stairs one step below. Adding long numbers is all
 * the cost, and steps of similar size would add up the same adjacent stairs again and again. So
 * each stair keeps partial sums of its own count and the three below it, as in the method of the
 * Four Russians. A hundred step sizes then cost about thirty additions a stair.
 */
function climb(
  stairs: number,
  steps: readonly number[],
  traps: readonly number[],
  modulus: bigint | undefined,
): (stair: number) => bigint {
  const groups = groupSteps(steps);
  const patterns = patternsNeeded(groups);
  const isTrap = new Set(traps);

  // sums[stair % keptStairs][pattern] totals the ways to `stair - i` for each bit i of the
  // pattern. Pattern 1 is therefore the stair's own count.
  const keptStairs = (steps.at(-1) ?? 0) + 1;
  const sums = Array.from({ length: keptStairs }, (): bigint[] => []);
  const sumAt = (stair: number, pattern: number): bigint =>
    stair < 0 ? 0n : sums[stair % keptStairs]![pattern]!;

  for (let stair = 0; stair <= stairs; stair++) {
    let ways = 0n;
    if (!isTrap.has(stair)) {
      if (stair === 0) ways = 1n;
      for (const { lowest, pattern } of groups) ways += sumAt(stair - lowest, pattern);
    }
    const own = sums[stair % keptStairs]!;
    own[1] = modulo(ways, modulus);
    for (const pattern of patterns) {
      const top = highestBit(pattern);
      own[pattern] = own[pattern - 2 ** top]! + sumAt(stair - top, 1);
    }
  }
  return (stair) => sumAt(stair, 1);
}

function groupSteps(steps: readonly number[]): Group[] {
  const groups: Group[] = [];
  for (const step of steps) {
    const last = groups.at(-1);
    if (last !== undefined && step - last.lowest < GROUP_SPAN)
      last.pattern += 2 ** (step - last.lowest);
    else groups.push({ lowest: step, pattern: 1 });
  }
  return groups;
}

/**
 * Lists the patterns, other than 1, whose sums each stair must keep. A sum is built on that of the
 * same pattern without its highest bit, so that pattern is listed too, and earlier.
 */
function patternsNeeded(groups: readonly Group[]): number[] {
  const needed = new Set<number>();
  for (const { pattern } of groups) {
    for (let rest = pattern; rest > 1; rest -= 2 ** highestBit(rest)) needed.add(rest);
  }
  return [...needed].sort((a, b) => a - b);
}

function highestBit(pattern: number): number {
  return 31 - Math.clz32(pattern);
}
