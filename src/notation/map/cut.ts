import { NotationError } from '../error.js';
import { isEmpty, type Rows } from './lines.js';
import { partsOf, SEPARATORS, splitterFor } from './separators.js';
import { charactersOf, FREE, type Symbols } from './symbols.js';

/**
 * A form is the way that a map writes its cells.
 * - `characters`: each character is a cell, as in `..#`.
 * - `drawing`: each character is a cell, and so is each space, as in `#  #`.
 * - `separated`: a cell is what stands between separators, as in `0.0,1.0`.
 */
export type Form = 'characters' | 'drawing' | 'separated';

/** A cut is the way to divide lines into cells. One is chosen for the whole map. */
export interface Cut {
  readonly form: Form;
  /** Returns a line's cells. If that is a string, each character is a cell. */
  readonly cellsOf: (line: string, index: number) => string | string[];
}

const INNER_SPACE = /\S +\S/;

export function chooseCut({ lines: { texts }, delimiter, cells }: Rows, symbols: Symbols): Cut {
  if (cells !== undefined) {
    const form = Array.isArray(cells[0]) ? 'separated' : 'characters';
    return { form, cellsOf: (_, index) => cells[index] ?? '' };
  }

  const whole = texts.join('\n');
  // Bars that separated cells would be in every row, and `+--+` has none.
  const areBarsWalls = whole.includes('|') && texts.some(isWallWithoutBars);
  // These separators and quotes are punctuation in this map, and not cells.
  const marks = Array.from(`${SEPARATORS}"'`).filter(
    (mark) => !symbols.isNamed(mark) && !(mark === '|' && areBarsWalls),
  );
  const isDelimited = delimiter !== undefined || marks.some((mark) => whole.includes(mark));
  if (!isDelimited && symbols.hasWords) {
    if (texts.some((text) => hasTouchingCells(text, symbols)))
      return { form: 'drawing', cellsOf: (line) => wideCellsOf(line, symbols) };
    if (!texts.some((text) => INNER_SPACE.test(text) || symbols.isNamed(text.trim())))
      throw new NotationError('has no separators, so each symbol of legend must be one cell long.');
  } else if (!isDelimited) {
    if (isDrawing(texts, whole, symbols)) return { form: 'drawing', cellsOf: charactersOf };
    if (!INNER_SPACE.test(whole))
      return { form: 'characters', cellsOf: (line) => charactersOf(line.trim()) };
  }

  const split = splitterFor(texts, marks, delimiter);
  const cellsOf = (line: string): string[] => {
    const parts = split(line);
    return parts.length === 1 && isEmpty(line) ? [] : parts;
  };
  return { form: 'separated', cellsOf };
}

/** Cuts a line whose cells are each as long as the legend's symbols, as in `██  ██`. */
function wideCellsOf(line: string, symbols: Symbols): string[] {
  const cells = line.match(new RegExp(`.{1,${symbols.cellLength}}`, 'gu')) ?? [];
  return cells.map((cell) => (isEmpty(cell) || symbols.isNamed(cell.trim()) ? cell.trim() : cell));
}

/** Says whether two of the legend's symbols touch, which shows that nothing separates cells. */
function hasTouchingCells(line: string, symbols: Symbols): boolean {
  const cells = symbols.cellLength > 1 ? wideCellsOf(line.trim(), symbols) : [];
  const isNamed = (cell = '?'): boolean => symbols.isNamed(cell || ' ') && cell.length !== 1;
  return cells.some((cell, index) => isNamed(cell) && isNamed(cells[index + 1]));
}

/** Says whether a line is a wall such as `+--+`, with no separator in it. */
function isWallWithoutBars(text: string): boolean {
  return !/[|;,\t]/.test(text) && /[^\p{L}\d\s.#*@"']{2}/u.test(text);
}

/** Says whether the map's spaces are squares. They usually are if no symbol means a free square. */
function isDrawing(texts: readonly string[], whole: string, symbols: Symbols): boolean {
  if (symbols.isNamed(' ')) return true;
  if (!whole.includes(' ') || /true|false/i.test(whole)) return false;

  const rows = texts.filter((text) => !isEmpty(text));
  const isAlike = (measure: (row: string) => number): boolean =>
    new Set(rows.map(measure)).size < 2;
  const characters = [...new Set(charactersOf(whole))];
  if (characters.some((cell) => /\S/.test(cell) && symbols.codeOf(cell) === FREE)) {
    // With `otherwise`, a space is also a cell in `## ##`, or where it pads rows to one length.
    const isPadded = isAlike((row) => row.length) && !isAlike((row) => row.trim().length);
    const isRun = (part: string): boolean => !symbols.codeOf(part) && symbols.hasNamedIn(part);
    const hasGaps = isPadded || INNER_SPACE.test(whole);
    return symbols.otherwise !== undefined && hasGaps && partsOf(whole).some(isRun);
  }
  // Spaces only separate the single digits of `1 1 1`.
  if (rows.every((row) => !/[^\d ]|\d\d|\d {2}/.test(row.trim()))) return false;
  // Rows such as `-1 42` with equally many parts are a table, so an error quotes a whole part.
  return symbols.isRunOfCells(whole.replace(/\s/g, '')) || !isAlike((row) => partsOf(row).length);
}
