import type { Point } from './canvas/viewport';

/** How fingers hold the board: moving their middle pans it, and changing their spread zooms it. */
export interface Grip {
  readonly middle: Point;
  /** Never 0, so that one finger alone keeps the scale. */
  readonly spread: number;
}

export function gripOf(pointers: ReadonlyMap<number, Point>): Grip {
  const points = [...pointers.values()];
  const mean = (of: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const middle = { x: mean(({ x }) => x), y: mean(({ y }) => y) };
  const spread = mean(({ x, y }) => Math.hypot(x - middle.x, y - middle.y));
  return { middle, spread: Math.max(spread, 1) };
}
