import { LARGEST_DRAWN_SIDE, type Size } from './board';
import type { Traps } from './traps';

export type ParsedMap = { board: Size; traps: Traps } | { problem: string };

/** Reads the spellings that the API's trapMap accepts. The page needs the squares to draw them. */
export function parseTrapMap(text: string): ParsedMap {
  if (/^\s*[01]\.0+[ \t,;]+[01]\.0/.test(text))
    return { problem: 'Write each cell as a whole number: 0 or 1.' };
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.replace(/[\s,;]/g, ''))
    .filter((line) => line !== '');
  const cols = lines[0]?.length;
  if (cols === undefined) return { problem: 'The map has no cells.' };
  if (lines.length * cols > LARGEST_DRAWN_SIDE ** 2)
    return { problem: `A map may have at most ${LARGEST_DRAWN_SIDE}² squares.` };

  const traps = new Map<number, Set<number>>();
  for (const [row, line] of lines.entries()) {
    const stray = /[^.0#xX1]/u.exec(line);
    if (stray)
      return { problem: `Row ${row}, column ${stray.index} has "${stray[0]}", which is no cell.` };
    if (line.length !== cols)
      return { problem: `Row ${row} has ${line.length} cells, but row 0 has ${cols}.` };
    const found = new Set(Array.from(line.matchAll(/[#xX1]/g), (match) => match.index));
    if (found.size > 0) traps.set(row, found);
  }
  return { board: { rows: lines.length, cols }, traps };
}

export function makeTrapMap({ rows, cols }: Size, traps: Traps): string[] {
  return Array.from({ length: rows }, (_, row) => {
    const cells = new Array<string>(cols).fill('.');
    for (const col of traps.get(row) ?? []) cells[col] = '#';
    return cells.join('');
  });
}
