// A stray line is one near a map that is not a row: a note, a count of cases, coordinates, the next
// board's size, or a closing `0 0`.
import { NotationError } from '../error.js';
import { quote } from '../text.js';
import { isEmpty, type Lines } from './lines.js';
import { type Symbols, UNKNOWN } from './symbols.js';
import { isTitle } from './titles.js';

const NUMBERS = /^(?!.*\b0\d) *\(?-?\d{1,7}(?:(?: +|, *| ?[x×] ?)-?\d{1,7}){0,3}\)? *$/;

/** Refuses the first stray line, which would otherwise be blamed on a cell or read as a row. */
export function checkLines(lines: Lines, codes: readonly string[], symbols: Symbols): void {
  const { texts } = lines;
  // Each line is compared with one that is surely a row, or else with the first.
  const drawn = texts.findIndex(
    (text) => !NUMBERS.test(text) && /[^\s|;,SKAEGHB]/.test(text) && !isTitle(text, symbols),
  );
  const model = drawn < 0 ? codes.findIndex((row) => row !== '') : drawn;
  const isAmongSymbols = !/\d/.test(texts[drawn] ?? '0');

  const index = texts.findIndex((text, row) => {
    if (isEmpty(text) || codes[row]?.length === codes[model]?.length) return false;
    const hasUnknown = codes[row]?.includes(UNKNOWN) === true;
    // Among rows of digits, a line of numbers may as well be a row that lacks a cell.
    if (NUMBERS.test(text)) return isAmongSymbols || hasUnknown;
    return (hasUnknown || symbols.otherwise !== undefined) && isTitle(text, symbols);
  });
  if (index < 0) return;
  throw new NotationError(
    `has ${quote(texts[index]?.trim() ?? '')} at ${lines.placeOf(index)}, which is no row of the ` +
      'map. Give only the rows of one board, and any squares as start, end or traps.',
  );
}
