// These counts are only for the drawing. The answer itself always comes from the server.

export const MAX_COUNTED_STAIR = 1000;

/** This prime exceeds every total, so stepping by it visits each climb before any repeats. */
const STRIDE = 2n ** 1279n - 1n;

/** Counts the ways to each stair from the ground. The list is empty if a step does not go up. */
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

/** Returns the stairs that one climb lands on, from the ground up, or none if there is no climb. */
export function pickClimb(
  ways: readonly bigint[],
  steps: readonly number[],
  choice: number,
): number[] {
  const total = ways.at(-1) ?? 0n;
  if (total === 0n) return [];
  // The first and last ranks repeat one step all the way, so the choices start in between.
  let rank = ((total * 3n) / 7n + BigInt(choice) * STRIDE) % total;
  const heights = usableHeights(steps);
  const landings = [ways.length - 1];
  for (let stair = ways.length - 1; stair > 0; landings.push(stair)) {
    for (const height of heights) {
      const below = ways[stair - height] ?? 0n;
      if (rank < below) {
        stair -= height;
        break;
      }
      rank -= below;
    }
  }
  return landings.reverse();
}

function usableHeights(steps: readonly number[]): number[] {
  return [...new Set(steps)].filter((step) => step <= MAX_COUNTED_STAIR);
}
