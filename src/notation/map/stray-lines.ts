// A stray line is one near a map that is not a row: a note, a count of cases, coordinates, the next
// board's size, or a closing `0 0`.
import { NotationError } from '../error.js';
import { quote } from '../text.js';
import { isEmpty, type Lines } from './lines.js';
import { type Symbols, UNKNOWN } from './symbols.js';
import { isTitle } from './titles.js';

/** This matches up to four integers, such as `3`, `2x3` or `(1, 3)`, but not the row `0010`. */
const SIZE_OR_COORDINATES = /^(?!.*\b0\d) *\(?-?\d{1,7}(?:(?: +|, *| ?[x×] ?)-?\d{1,7}){0,3}\)? *$/;

/** Refuses the first stray line, which would otherwise be blamed on a cell or read as a row. */
export function checkNoStrayLines(lines: Lines, codes: readonly string[], symbols: Symbols): void {
  const { texts } = lines;
  // A stray line differs in width from a model row. The model is a line that is surely a row, such
  // as `..#`, or else the first line with cells.
  const sureRow = texts.findIndex(
    (text) =>
      !SIZE_OR_COORDINATES.test(text) && /[^\s|;,SKAEGHB]/.test(text) && !isTitle(text, symbols),
  );
  const model = sureRow < 0 ? codes.findIndex((row) => row !== '') : sureRow;
  const rowsHaveNoDigits = !/\d/.test(texts[sureRow] ?? '0');

  const index = texts.findIndex((text, row) => {
    if (isEmpty(text) || codes[row]?.length === codes[model]?.length) return false;
    const hasUnknown = codes[row]?.includes(UNKNOWN) === true;
    // Among rows of digits, a line of numbers such as `0 1` may be a row that lacks a cell.
    if (SIZE_OR_COORDINATES.test(text)) return rowsHaveNoDigits || hasUnknown;
    return (hasUnknown || symbols.otherwise !== undefined) && isTitle(text, symbols);
  });
  if (index < 0) return;
  throw new NotationError(
    `has ${quote(texts[index]?.trim() ?? '')} at ${lines.placeOf(index)}, which is not a row ` +
      'of the map. Give only the rows of one board, and any squares as start, end or traps.',
  );
}
