import { NotationError } from '../error.js';
import { plural, quote } from '../text.js';
import { isEmpty, type Lines, sliceLines, type Header, type Rows } from './lines.js';
import { trimSeparators } from './separators.js';
import type { Symbols } from './symbols.js';

export function checkSize({ source, sizes }: Header, rows: readonly string[]): void {
  const [height, width] = [rows.length, rows[0]?.length ?? 0];
  if (sizes.some(({ rows = height, cols = width }) => rows === height && cols === width)) return;
  const size = `${plural(height, 'row')} and ${plural(width, 'column')}`;
  throw new NotationError(`has ${size}, which does not fit ${source}.`);
}

/** This matches lines such as `type octile`, `height 2` and `width 3`, followed by `map`. */
const MOVING_AI_HEADER = /^\s*(?:(?:type|height|width)[ \t]+\S+\s+){1,3}map[ \t]*\n/;

export function belowMovingAiHeader(whole: string, lines: Lines): Rows | undefined {
  const text = MOVING_AI_HEADER.exec(whole)?.[0];
  if (text === undefined) return undefined;
  const body = sliceLines(lines, text.split('\n').length - 1);
  const [rows, cols] = [/height\s+(\d+)/, /width\s+(\d+)/].map(
    (side) => Number(side.exec(text)?.[1]) || undefined,
  );
  const header = { source: 'its header', sizes: [{ rows, cols }] };
  return { lines: body, header, cells: body.texts.map((row) => row.trim()), isMovingAi: true };
}

/** This matches one or two numbers, such as `8`, `4 3` or `4x3`. */
const SIZE_LINE = /^"?(\d{1,7})"?(?: {0,9}[\s,;x×] *"?(\d{1,7})"?)?$/;

/** Skips a first line that is a size, as in contest problems. It may give rows or columns first. */
export function belowSizeLine(lines: Lines, symbols: Symbols): Rows {
  const index = lines.texts.findIndex((line) => !isEmpty(line));
  const line = lines.texts[index] ?? '';
  const text = trimSeparators(line);
  const [, first, second] = SIZE_LINE.exec(text) ?? [];
  if (first === undefined) return { lines };

  const below = sliceLines(lines, index + 1);
  const numbers = second === undefined ? [first] : [first, second];
  if (isRow(line, numbers, below, symbols)) return { lines };
  const [a, b] = numbers.map(Number);
  const size = { rows: a, cols: b };
  const sizes = b === undefined ? [size] : [size, { rows: b, cols: a }];
  return { lines: below, header: { source: `${quote(text)} at ${lines.placeOf(index)}`, sizes } };
}

/** Says whether one or two numbers, such as `10 10`, are the map's first row and not its size. */
function isRow(line: string, numbers: readonly string[], below: Lines, symbols: Symbols): boolean {
  const rows = below.texts.filter((row) => /[^ ]/.test(row));
  const [next = line] = rows;
  const cellsIn = (row: string): number => row.trim().split(/[|;,\t]| +/).length;
  const haveMeanings = numbers.every((number) => symbols.codeOf(number));
  const isAsWide =
    line.length === next.length ||
    (haveMeanings && cellsIn(line) > 1 && cellsIn(line) === cellsIn(next));
  if (!numbers.every((number) => symbols.isKnown(number) || symbols.isRunOfCells(number))) {
    // Under legend.otherwise, `42 42` is a row if neither number could be the count of rows.
    const areLarge = numbers.every((number) => Number(number) > rows.length || number === '0');
    return haveMeanings && isAsWide && areLarge;
  }
  // The numbers are known symbols, as in `1 0` or `10 10`. A 1 is far likelier a trap than a size,
  // and a size never begins with a 0.
  const isNoSize = (number: string): boolean =>
    symbols.isKnown(number) && (number === '1' || Number(number) !== rows.length);
  return isAsWide || numbers.every(isNoSize) || numbers.some((number) => number.startsWith('0'));
}
