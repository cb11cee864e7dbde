// A climb is one way up a staircase, by steps of the allowed heights, avoiding the broken stairs.
// Climbs are counted here only for the drawing. The puzzle's answer always comes from the server.

export const MAX_COUNTED_STAIR = 1000;

/**
 * Successive choices of climb are this many ranks apart, modulo the number of climbs. It is a prime
 * larger than that number can be, so every climb is picked before any repeats.
 */
const RANK_STRIDE = 2n ** 1279n - 1n;

/** Counts the ways to each stair from the ground (stair 0). Invalid input gives an empty list. */
export function waysToEachStair(
  stairs: number,
  steps: readonly number[],
  broken: readonly number[],
): bigint[] {
  if (stairs < 0 || steps.some((step) => step < 1)) return [];
  const heights = usableHeights(steps);
  const isBroken = new Set(broken);
  const ways = [1n];
  for (let stair = 1; stair <= Math.min(stairs, MAX_COUNTED_STAIR); stair++) {
    const sum = heights.reduce((total, height) => total + (ways[stair - height] ?? 0n), 0n);
    ways.push(isBroken.has(stair) ? 0n : sum);
  }
  return ways;
}

/** Returns the stairs that the chosen climb lands on, from the ground up, or [] if none exists. */
export function pickClimb(
  ways: readonly bigint[],
  steps: readonly number[],
  choice: number,
): number[] {
  const total = ways.at(-1) ?? 0n;
  if (total === 0n) return [];
  // A climb's rank is its index among all climbs. The first and last are dull, as they tend to
  // repeat one step, so choice 0 starts 3/7 of the way through.
  let rank = ((total * 3n) / 7n + BigInt(choice) * RANK_STRIDE) % total;
  const heights = usableHeights(steps);
  const landings = [ways.length - 1];
  // Walk down from the top. Each possible step owns as many ranks as there are ways to its foot.
  for (let stair = ways.length - 1; stair > 0; landings.push(stair)) {
    for (const height of heights) {
      const waysBelow = ways[stair - height] ?? 0n;
      if (rank < waysBelow) {
        stair -= height;
        break;
      }
      rank -= waysBelow;
    }
  }
  return landings.reverse();
}

function usableHeights(steps: readonly number[]): number[] {
  return [...new Set(steps)].filter((step) => step <= MAX_COUNTED_STAIR);
}
