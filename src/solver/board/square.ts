export type Square = { readonly row: number; readonly col: number };

export function isSameSquare(a: Square, b: Square): boolean {
  return a.row === b.row && a.col === b.col;
}
