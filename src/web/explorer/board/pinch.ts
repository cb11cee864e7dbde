import type { Point } from './canvas/viewport';

/** A pinch sums up the fingers: moving their middle pans, and changing their spread zooms. */
export interface Pinch {
  readonly middle: Point;
  /** This is never 0, so that one finger alone keeps the scale. */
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
