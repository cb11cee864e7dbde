export type Coordinates = { readonly row: number; readonly col: number };

const SQUARE_NAME = /^([a-z]+)([1-9][0-9]*)$/i;
const LETTERS = 26;
const CODE_OF_A = 'a'.charCodeAt(0);

/**
 * Reads an algebraic name: g1 is row 0, col 6. Files count as spreadsheet columns do (a..z, aa,
 * ab, ...). A very long name gives a huge or infinite coordinate, for the caller to refuse.
 */
export function parseSquareName(name: string): Coordinates | undefined {
  const [, file, rank] = SQUARE_NAME.exec(name.trim()) ?? [];
  if (file === undefined || rank === undefined) return undefined;

  let fileNumber = 0;
  for (const letter of file.toLowerCase()) {
    fileNumber = fileNumber * LETTERS + (letter.charCodeAt(0) - CODE_OF_A + 1);
  }
  return { row: Number(rank) - 1, col: fileNumber - 1 };
}

/** The algebraic name, or null where a coordinate is negative. */
export function makeSquareName({ row, col }: Coordinates): string | null {
  if (row < 0 || col < 0) return null;

  let file = '';
  for (let rest = col; rest >= 0; rest = Math.floor(rest / LETTERS) - 1) {
    file = String.fromCharCode(CODE_OF_A + (rest % LETTERS)) + file;
  }
  return `${file}${row + 1}`;
}
