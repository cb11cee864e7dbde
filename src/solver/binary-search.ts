/** Finds the last value in low..high that holds, by binary search. `holds(low)` must be true. */
export function lastThatHolds(
  holds: (value: number) => boolean,
  low: number,
  high: number,
): number {
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (holds(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
