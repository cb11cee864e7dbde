// This last stage drops blank margins, fills blank cells, and finds the start and end.
import { NotationError, TooLargeError } from '../error.js';
import type { Square } from '../square.js';
import { plural, formatInteger } from '../text.js';
import type { Form } from './cut.js';
import { tidyDrawing } from './drawing.js';
import { extentOf, isEmpty, type Lines, longestOf, secondBoardError, type Size } from './lines.js';
import { BLANK, END, FREE, START, type Symbols } from './symbols.js';

export const MAX_MAP_SQUARES = 2048 ** 2;

export interface TrapMap {
  /** The rows have one length, and row 0 is first. `#` is a trap and `.` is free. */
  readonly rows: string[];
  readonly start?: Square;
  readonly end?: Square;
  /** This is a lone start or end symbol that may mean a trap, such as B (barrier) or H (hole). */
  readonly loneMark?: string;
}

/** `written` has each line's cell codes, or an empty string for a line that is not a row. */
export function makeGrid(
  written: string[],
  lines: Lines,
  form: Form,
  symbols: Symbols,
  statedSizes: Size[],
): TrapMap {
  const codes = form === 'drawing' ? tidyDrawing(written, statedSizes, symbols) : written;
  // If free squares have a symbol of their own, the blanks around the map are only margin.
  const hasMargin =
    form !== 'drawing' && symbols.blank === undefined && codes.some((row) => row.includes(FREE));
  const blankCode = symbols.blank ?? symbols.otherwise;
  const isRow = (row: string): boolean => (hasMargin ? !isEmpty(row) : row !== '');
  const second = hasMargin || blankCode ? secondBoardIn(written, hasMargin, form, statedSizes) : -1;
  if (second >= 0)
    throw secondBoardError(
      lines.placeOf(second),
      ' If it is all one board, give its size as board.',
    );
  const { left, right } = hasMargin ? extentOf(codes) : { left: 0, right: longestOf(codes).length };
  const [top, bottom, width] = [codes.findIndex(isRow), codes.findLastIndex(isRow), right - left];

  const rows: string[] = [];
  const marks = new Map<string, { square: Square; index: number }>();
  for (let index = top; index <= bottom; index++) {
    const whole = codes[index] ?? '';
    const isShort = hasMargin && whole.length < right;
    if (whole === '' || (isShort && isEmpty(whole))) continue;
    if (isShort) throw raggedError(codes, lines, index, right);
    checkMapSizeLimit((rows.length + 1) * width, lines, index);

    let row = whole.slice(left, right).padEnd(width, BLANK);
    for (const mark of [START, END]) {
      for (let col = row.indexOf(mark); col >= 0; col = row.indexOf(mark)) {
        const other = marks.get(mark)?.index;
        if (other !== undefined) throw markedTwiceError(mark, [other, index], lines);
        marks.set(mark, { square: { row: rows.length, col }, index });
        row = row.replace(mark, FREE);
      }
    }
    rows.push(row.includes(BLANK) ? row.split(BLANK).join(blankCode ?? FREE) : row);
  }
  return { rows, start: marks.get(START)?.square, end: marks.get(END)?.square };
}

/**
 * Returns the line at which a second board begins, or -1. Blank lines between equal blocks of rows
 * separate boards, unless a stated size covers them all. In a drawing even unequal blocks are
 * separate boards, since the line between them would otherwise be read as a row of squares.
 */
function secondBoardIn(rows: string[], hasMargin: boolean, form: Form, sizes: Size[]): number {
  // The shape has a character for each line: r for a row, a space for margin, a newline if empty.
  const shape = rows.map((row) => (!row ? '\n' : hasMargin && isEmpty(row) ? ' ' : 'r')).join('');
  const blocks = shape.match(/r+/g) ?? [];
  const isBoard = (block: string): boolean =>
    block.length > 1 && (form === 'drawing' || block === blocks[0]);
  // A stated height may count only the rows, or all lines, or all but the empty lines.
  const heights = [blocks.join(''), shape.trim(), shape.trim().replaceAll('\n', '')];
  const isStated = sizes.some((size) => heights.some(({ length }) => length === size.rows));
  if (blocks.length < 2 || isStated || !blocks.every(isBoard)) return -1;
  return shape.indexOf('r', shape.search(/r\s/) + 1);
}

/** `squares` is the size of the map up to and including the line `index`. */
export function checkMapSizeLimit(squares: number, lines: Lines, index: number): void {
  if (squares <= MAX_MAP_SQUARES) return;
  throw new TooLargeError(
    `may have at most ${formatInteger(MAX_MAP_SQUARES)} squares, but passes that at ` +
      `${lines.placeOf(index)}. On a larger board, list the squares in traps.`,
  );
}

function raggedError(codes: readonly string[], lines: Lines, short: number, width: number): Error {
  const long = codes.findIndex((row) => row.trimEnd().length === width);
  const [first, second] = [Math.min(short, long), Math.max(short, long)].map(
    (index) => `${lines.placeOf(index)} has ${plural(codes[index]?.length ?? 0, 'cell')}`,
  );
  return new NotationError(`is ragged: ${first}, but ${second}. Give every row the same number.`);
}

function markedTwiceError(mark: string, indexes: number[], lines: Lines): Error {
  const places = [...new Set(indexes.map((index) => lines.placeOf(index)))].join(' and ');
  const problem = `marks the ${mark === START ? 'start' : 'end'} twice, at ${places}.`;
  return new NotationError(`${problem} Give one, or name the symbols in legend.`);
}
