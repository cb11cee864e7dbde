// A square's name, such as g1, is its file (the column's letters) and its rank (the row, from 1).

export type Square = { readonly row: number; readonly col: number };

export function isSameSquare(a: Square, b: Square): boolean {
  return a.row === b.row && a.col === b.col;
}

const SQUARE_NAME = /^([a-z]+)([1-9][0-9]*)$/i;
/** Players write a knight's move as Nf3, Nxf3+ or ♘f3. A lower-case n is part of the file. */
const KNIGHT_MOVE = /^[N♘♞]x?([a-z]+[1-9][0-9]*)[+#]?$/;
/** A move may also say which knight moves: Nbd2, N1f3, Nbxd2 or Ng1-f3. */
const MOVE_WITH_ORIGIN = /^[N♘♞]([a-z])??([1-9][0-9]*)?[x-]?([a-z][1-9][0-9]*)[+#]?$/;
const LETTERS = 26;
const CODE_OF_A = 'a'.charCodeAt(0);

/** A reading is one square that a name may mean. A move may also give part of its `origin`. */
export type NameReading = { readonly square: Square; readonly origin?: Partial<Square> };

/**
 * Reads an algebraic name: g1 is row 0, col 6. Files count as spreadsheet columns do (a..z, aa,
 * ab, ...). A very long name gives a huge or infinite coordinate, for the caller to refuse.
 * Nf3 has two readings, f3 and nf3, if a board of `cols` columns has the file nf.
 */
export function readingsOfName(name: string, cols: number): NameReading[] {
  const text = name.trim();
  const [move, square] = [parseMove(text, cols), parseSquareName(text)];
  if (square === undefined) return move === undefined ? [] : [move];
  if (move === undefined) return [{ square }];
  return square.col < cols ? [move, { square }] : [move];
}

/** Reads a move. Nbd2 goes from file b to d2, unless the board is so wide that it has a file bd. */
function parseMove(text: string, cols: number): NameReading | undefined {
  const square = parseSquareName(KNIGHT_MOVE.exec(text)?.[1] ?? '');
  const [, file, rank, targetName = ''] = MOVE_WITH_ORIGIN.exec(text) ?? [];
  const target = parseSquareName(targetName);
  const row = rank === undefined ? undefined : Number(rank) - 1;
  const col = file === undefined ? undefined : columnOf(file);
  const hasOrigin = col === undefined ? row !== undefined : col < cols;
  if (target && hasOrigin && !(square && square.col < cols)) {
    return { square: target, origin: { row, col } };
  }
  return square && { square };
}

function parseSquareName(name: string): Square | undefined {
  const [, file, rank] = SQUARE_NAME.exec(name) ?? [];
  return file === undefined ? undefined : { row: Number(rank) - 1, col: columnOf(file) };
}

function columnOf(file: string): number {
  let fileNumber = 0;
  for (const letter of file.toLowerCase()) {
    fileNumber = fileNumber * LETTERS + (letter.charCodeAt(0) - CODE_OF_A + 1);
  }
  return fileNumber - 1;
}

/** Returns the algebraic name, or null if a coordinate is negative. */
export function makeSquareName({ row, col }: Square): string | null {
  return row < 0 || col < 0 ? null : `${makeFileName(col)}${row + 1}`;
}

/** Returns a column's letters: 0 is a, 25 is z, and 26 is aa. */
export function makeFileName(col: number): string {
  let file = '';
  for (let rest = col; rest >= 0; rest = Math.floor(rest / LETTERS) - 1) {
    file = String.fromCharCode(CODE_OF_A + (rest % LETTERS)) + file;
  }
  return file;
}
