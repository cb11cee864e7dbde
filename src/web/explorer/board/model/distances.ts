import type { Piece } from './piece';
import type { Square } from './square';

/** `distances[row][col]` is the fewest moves from the start, or -1 if there is no path. */
export type Distances = readonly (readonly number[])[];

export function distanceAt(distances: Distances, { row, col }: Square): number {
  return distances[row]?.[col] ?? -1;
}

/** Reads a shortest path off a distance map, so that dragging the flag needs no new request. */
export function pathFromDistances(distances: Distances, end: Square, piece: Piece): Square[] {
  const path: Square[] = [];
  let square: Square | undefined = end;
  for (let moves = distanceAt(distances, end); square !== undefined && moves >= 0; moves--) {
    path.push(square);
    square = predecessors(square, piece).find((next) => distanceAt(distances, next) === moves - 1);
  }
  return path.reverse();
}

function predecessors({ row, col }: Square, piece: Piece): Square[] {
  return piece.map(({ rows, cols }) => ({ row: row - rows, col: col - cols }));
}
