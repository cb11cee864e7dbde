// A drawing is a map in which a space is a square, as in `#  #`. This file removes the spaces that
// are not squares: indentation, trailing spaces, and spacing between cells.
import { UnknownSymbolsError } from '../error.js';
import { extentOf, isEmpty, longestOf, type Size } from './lines.js';
import { BLANK, type Symbols, TRAP } from './symbols.js';

/** Spacing is removed only if this share of the border is wall. The rest may be doors. */
const MIN_WALL_SHARE = 3 / 4;

/** `written` has each line's cell codes. `sizes` were stated by the user or the map's header. */
export function tidyDrawing(written: string[], sizes: readonly Size[], symbols: Symbols): string[] {
  const rows = withoutSpacing(withEmptyRows(withoutStraySpaces(written)), sizes);
  const [{ left }, { length }] = [extentOf(rows), longestOf(rows)];
  const isStatedWidth = (width: number): boolean =>
    sizes.some(({ rows, cols = rows }) => cols === width);
  if (left === 0 || isStatedWidth(length)) return rows;
  if (isStatedWidth(length - left)) return rows.map((row) => row && (row.slice(left) || BLANK));
  if (symbols.blank !== undefined) return rows;
  throw new UnknownSymbolsError(
    'has spaces before every line, which may be squares or indentation. Remove any indentation.',
    'Or give its size as board.',
    [BLANK],
  );
}

/** Drops the spaces outside a closed wall, and those that only some lines end with. */
function withoutStraySpaces(rows: string[]): string[] {
  const drawn = rows.filter((row) => !isEmpty(row));
  const inner = drawn.map((row) => row.trim());
  const [top = ''] = inner;
  const isWalled =
    Math.min(inner.length, top.length) >= 3 &&
    !/[^#]/.test(top) &&
    inner.at(-1) === top &&
    inner.every((row) => row.length === top.length && row.startsWith('#') && row.endsWith('#'));
  // The first line of a string in a program often lacks the indentation of the others.
  const indents = drawn.map((row) => row.indexOf('#')).filter((indent, row) => row + indent > 0);
  if (isWalled && new Set(indents).size === 1) return rows.map((row) => row.trim());

  const widths = new Set(drawn.map(({ length }) => length));
  return widths.size === 1 ? rows : rows.map((row) => row.trimEnd());
}

/**
 * Turns an empty line between rows into a blank row, since an editor may have trimmed its spaces.
 * If every second line is empty, the map is only double-spaced.
 */
function withEmptyRows(rows: string[]): string[] {
  const width = longestOf(rows).length;
  const isRow = (row: string): boolean => row.length === width || !isEmpty(row);
  const [first, last] = [rows.findIndex(isRow), rows.findLastIndex(isRow)];
  const inside = rows.slice(first, last + 1);
  const isDoubleSpaced =
    inside.length > 3 && inside.every((row, index) => (row === '') === (index % 2 === 1));
  return rows.map((row, index) => {
    if (index < first || index > last) return '';
    return row === '' && !isDoubleSpaced ? ' ' : row;
  });
}

/** Turns `# # #` into `###`, if a wall around the map shows that the spaces only separate cells. */
function withoutSpacing(rows: string[], statedSizes: readonly Size[]): string[] {
  const drawn = rows.filter((row) => row !== '');
  const { left, right } = extentOf(drawn);
  const { length } = longestOf(drawn);
  const isStated = statedSizes.some(
    ({ rows, cols = rows }) => rows === drawn.length && cols === length,
  );
  if (isStated || !drawn.every((row) => /^(?:. )*.?$/.test(row.slice(left)))) return rows;

  const unspaced = rows.map(
    (row) => row && (row.slice(left, right).replace(/(.) /g, '$1') || BLANK),
  );
  const [top = '', ...middle] = unspaced.filter((row) => row !== '');
  const [bottom = '', width] = [middle.pop(), (right - left + 1) / 2];
  const wall = top + bottom + middle.map((row) => row.charAt(0) + row.charAt(width - 1)).join('');
  const isWalled =
    wall.replaceAll(BLANK, '').length >= MIN_WALL_SHARE * 2 * (width + middle.length);
  return isWalled && width > 2 && middle.length > 0 && top.includes(TRAP + TRAP) ? unspaced : rows;
}
