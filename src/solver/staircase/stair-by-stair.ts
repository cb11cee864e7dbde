import { reduce } from '../modular.js';

/** Steps this close together are added up as one. */
const GROUP_SPAN = 4;

/** A group is the steps `lowest + i` for each bit i of `pattern`, whose bit 0 is set. */
type Group = { readonly lowest: number; pattern: number };

/**
 * Counts the ways to the top that land on no trap. `steps` are distinct and ascending.
 *
 * Every climb has just one step that passes the middle. Counting up to there from the ground and
 * down from the top halves the length of the numbers.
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
  return reduce(count, modulus);
}

/**
 * Climbs this many stairs. The result gives the ways to any stair within a step of the last.
 *
 * The ways to a stair are the sum of those to the stairs one step below. Adding long numbers is all
 * the cost, and nearby steps add the same neighbours again at each stair. So each stair keeps its
 * sums with the three below it, as the method of the Four Russians does, and a hundred steps cost
 * about thirty additions.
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

  // sums[stair % window][pattern] adds the ways to `stair - i` for each bit i of the pattern.
  const window = (steps.at(-1) ?? 0) + 1;
  const sums = Array.from({ length: window }, (): bigint[] => []);
  const sumAt = (stair: number, pattern: number): bigint =>
    stair < 0 ? 0n : sums[stair % window]![pattern]!;

  for (let stair = 0; stair <= stairs; stair++) {
    let ways = 0n;
    if (!isTrap.has(stair)) {
      if (stair === 0) ways = 1n;
      for (const { lowest, pattern } of groups) ways += sumAt(stair - lowest, pattern);
    }
    const own = sums[stair % window]!;
    own[1] = reduce(ways, modulus);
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

/** Lists the patterns of several bits, each after the one that lacks its highest bit. */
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
