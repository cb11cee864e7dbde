// From rows of codes to a board: margins, blank cells, marks and the size limit.
import { NotationError, TooLargeError } from '../error.js';
import type { Coordinates } from '../square.js';
import { counted, grouped } from '../text.js';
import { BLANK, END, FREE, START } from './cells.js';
import type { Lines } from './lines.js';

export const MAX_MAP_SQUARES = 2048 ** 2;

export interface TrapMap {
  /** Row 0 first, all of one length: `#` is a trap and `.` is free. */
  readonly rows: string[];
  readonly start?: Coordinates;
  readonly end?: Coordinates;
}

/** `codes` has a row for each of `lines`, and an empty string for a line that is no row. */
export function makeGrid(codes: readonly string[], lines: Lines): TrapMap {
  // Where free squares are written out, what is blank around them is not part of the map.
  const hasMargin = codes.some((row) => row.includes(FREE));
  const { left, right, top, bottom } = boundsOf(codes, hasMargin);
  const width = right - left;

  const rows: string[] = [];
  const marks = new Map<string, Coordinates & { line: number }>();
  for (let index = top; index < bottom; index++) {
    const written = codes[index] ?? '';
    const isShort = hasMargin && written.length < right;
    if (written === '' || (isShort && written.trim() === '')) continue;
    if (isShort) throw ragged(codes, lines, index, right);
    if ((rows.length + 1) * width > MAX_MAP_SQUARES) throw tooLarge(lines.numberOf(index));

    let row = written.slice(left, right).padEnd(width, FREE);
    if ([START, END, BLANK].some((code) => row.includes(code))) {
      for (const { 0: mark, index: col } of row.matchAll(MARKS)) {
        const square = { row: rows.length, col, line: lines.numberOf(index) };
        const other = marks.get(mark);
        if (other !== undefined) throw markedTwice(mark, other.line, square.line);
        marks.set(mark, square);
      }
      row = row.replace(NOT_TRAP, FREE);
    }
    rows.push(row);
  }
  const squareOf = (mark: string): Coordinates | undefined => {
    const square = marks.get(mark);
    return square && { row: square.row, col: square.col };
  };
  return { rows, start: squareOf(START), end: squareOf(END) };
}

const MARKS = new RegExp(`[${START}${END}]`, 'g');
const NOT_TRAP = new RegExp(`[${START}${END}${BLANK}]`, 'g');

/** `right` and `bottom` are exclusive. */
function boundsOf(
  codes: readonly string[],
  hasMargin: boolean,
): Record<'left' | 'right' | 'top' | 'bottom', number> {
  const bounds = { left: Infinity, right: 0, top: Infinity, bottom: 0 };
  codes.forEach((row, index) => {
    const end = (hasMargin ? row.trimEnd() : row).length;
    if (end === 0) return;
    bounds.left = Math.min(bounds.left, hasMargin ? row.length - row.trimStart().length : 0);
    bounds.right = Math.max(bounds.right, end);
    bounds.top = Math.min(bounds.top, index);
    bounds.bottom = index + 1;
  });
  return bounds;
}

function ragged(
  codes: readonly string[],
  lines: Lines,
  short: number,
  width: number,
): NotationError {
  const long = codes.findIndex((row) => row.trimEnd().length === width);
  const [first, second] = [Math.min(short, long), Math.max(short, long)].map(
    (index) => `line ${lines.numberOf(index)} has ${counted(codes[index]?.length ?? 0, 'cell')}`,
  );
  return new NotationError(`is ragged: ${first}, but ${second}. Give every row the same number.`);
}

function tooLarge(line: number): TooLargeError {
  return new TooLargeError(
    `may have at most ${grouped(MAX_MAP_SQUARES)} squares, but passes that at line ${line}. ` +
      'On a larger board, list the squares in traps.',
  );
}

function markedTwice(mark: string, firstLine: number, secondLine: number): NotationError {
  const [which, letters] = mark === START ? ['start', 'S, K or A'] : ['end', 'E, G, H or B'];
  const where =
    firstLine === secondLine ? `line ${firstLine}` : `lines ${firstLine} and ${secondLine}`;
  return new NotationError(`marks the ${which} twice, at ${where}. Give only one ${letters}.`);
}
