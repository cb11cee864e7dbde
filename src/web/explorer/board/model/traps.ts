import type { Square } from './square';

/** Traps are a set of columns for each row, so a brush stroke copies only the rows it touches. */
export type Traps = ReadonlyMap<number, ReadonlySet<number>>;

export const NO_TRAPS: Traps = new Map();

export function isTrap(traps: Traps, { row, col }: Square): boolean {
  return traps.get(row)?.has(col) ?? false;
}

export function trapCount(traps: Traps): number {
  return [...traps.values()].reduce((count, cols) => count + cols.size, 0);
}

export function listTraps(traps: Traps): Square[] {
  return [...traps].flatMap(([row, cols]) => Array.from(cols, (col) => ({ row, col })));
}

export function trapsAt(squares: Iterable<Square>): Traps {
  return withTraps(NO_TRAPS, squares, true);
}

export function withTraps(traps: Traps, squares: Iterable<Square>, present: boolean): Traps {
  const touched = new Map<number, Set<number>>();
  for (const { row, col } of squares) {
    const cols = touched.get(row) ?? new Set(traps.get(row));
    if (present) cols.add(col);
    else cols.delete(col);
    touched.set(row, cols);
  }
  const next = new Map([...traps, ...touched]);
  for (const [row, cols] of touched) if (cols.size === 0) next.delete(row);
  return next;
}
