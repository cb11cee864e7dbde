import type { Piece } from './piece';
import type { Square } from './square';

export type Distances = readonly (readonly number[])[];

export function distanceAt(distances: Distances, { row, col }: Square): number {
  return distances[row]?.[col] ?? -1;
}

/** Reads a shortest path off a distance map, so that dragging the flag needs no new question. */
export function pathFromDistances(distances: Distances, end: Square, piece: Piece): Square[] {
  const path: Square[] = [];
  let square: Square | undefined = end;
  for (let left = distanceAt(distances, end); square !== undefined && left >= 0; left--) {
    path.push(square);
    square = origins(square, piece).find((next) => distanceAt(distances, next) === left - 1);
  }
  return path.reverse();
}

function origins({ row, col }: Square, piece: Piece): Square[] {
  return piece.map(({ rows, cols }) => ({ row: row - rows, col: col - cols }));
}
