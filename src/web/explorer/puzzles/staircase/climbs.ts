// The working that the drawing shows. The answer itself always comes from the server.

/** The page works out the stairs up to this one. */
export const HIGHEST_WORKED = 1000;

/** A prime above every total, so that stepping by it meets each climb before any comes again. */
const STRIDE = 2n ** 1279n - 1n;

/** How many ways lead to each stair, from the ground up. None if a step does not go up. */
export function waysToEachStair(
  stairs: number,
  steps: readonly number[],
  broken: readonly number[],
): bigint[] {
  if (stairs < 0 || steps.some((step) => step < 1)) return [];
  const heights = usableHeights(steps);
  const isBroken = new Set(broken);
  const ways = [1n];
  for (let stair = 1; stair <= Math.min(stairs, HIGHEST_WORKED); stair++) {
    const sum = heights.reduce((total, height) => total + (ways[stair - height] ?? 0n), 0n);
    ways.push(isBroken.has(stair) ? 0n : sum);
  }
  return ways;
}

/** The stairs that one climb lands on, from the ground to the last of `ways`. Empty if there is none. */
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
  return [...new Set(steps)].filter((step) => step <= HIGHEST_WORKED);
}
