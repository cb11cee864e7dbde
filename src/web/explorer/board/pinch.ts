import type { Point } from './canvas/viewport';

/** Sums up the pointers that are down. Moving the middle pans, and changing the spread zooms. */
export interface Pinch {
  readonly middle: Point;
  /** This is their mean distance from the middle. It is at least 1, since zoom divides by it. */
  readonly spread: number;
}

export function pinchOf(pointers: ReadonlyMap<number, Point>): Pinch {
  const points = [...pointers.values()];
  const mean = (of: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const middle = { x: mean(({ x }) => x), y: mean(({ y }) => y) };
  const spread = mean(({ x, y }) => Math.hypot(x - middle.x, y - middle.y));
  return { middle, spread: Math.max(spread, 1) };
}
