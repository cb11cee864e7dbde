// This file finds a map inside a JSON object, as level editors and web services save it.
import { NotationError } from '../error.js';
import { quote } from '../text.js';
import type { Rows, Size } from './lines.js';
import type { Symbols } from './symbols.js';
import { isTitle } from './titles.js';

const MAX_PATHS_SHOWN = 4;
const MAX_DEPTH = 100;
const MIN_TILE_PIXELS = 8;
const TRAPS_KEY = /^(traps|blocked|walls|obstacles)$/i;

type Cell = string | number | boolean | null;
type Matrix = readonly (string | Cell[])[];

/** Returns undefined unless the text is a JSON object, or a list of them. */
export function rowsInJson(text: string, symbols: Symbols): Rows | undefined {
  if (!/^[\s[]*\{\s*"/.test(text)) return undefined;
  let root: object;
  try {
    root = JSON.parse(text) as object;
  } catch {
    // Text with one list, such as Python's `{"map": [[True]]}`, is left to `rowsInBrackets`.
    if (text.split(/":\s*\[/, 3).length < 3) return undefined;
    throw new NotationError('is not valid JSON. Give one object, with no comment or stray comma.');
  }
  const found: [path: string, matrix: Matrix, size: Size][] = [];
  // These are the paths of keys such as `walls`, whose traps must not be silently ignored.
  const trapLists: string[] = [];
  const search = (parent: object, prefix: string, depth: number, outerSize: Size): void => {
    if (depth > MAX_DEPTH) throw new NotationError(`is JSON more than ${MAX_DEPTH} levels deep.`);
    const size = sizeIn(parent) ?? outerSize;
    for (const [key, value] of Array.isArray(parent) ? parent.entries() : Object.entries(parent)) {
      const path =
        typeof key === 'number' ? `${prefix}[${key}]` : `${prefix && `${prefix}.`}${key}`;
      if (TRAPS_KEY.test(String(key)) && !isOnlySymbols(value)) trapLists.push(path);
      if (isCell(value)) continue;
      const matrix = Array.isArray(value) ? asMatrix(value, size, symbols) : [];
      if (matrix.length > 0) found.push([path, matrix, size]);
      else search(value as object, path, depth + 1, size);
    }
  };
  search(root, '', 1, {});

  const [path = '', matrix, size = {}] = found[0] ?? [];
  if (matrix === undefined) {
    throw new NotationError(
      'is a JSON object with no map in it. Give it a list of rows, or a flat list of whole rows ' +
        'with "width" beside it. From Tiled, save the layers as CSV.',
    );
  }
  const unread = trapLists.find((list) => found.some(([other]) => !other.startsWith(list)));
  if (unread !== undefined) {
    throw new NotationError(
      `has ${quote(unread)} beside the map, which is not read. Remove it, and give its squares in traps.`,
    );
  }
  if (found.length > 1) {
    const names = found.slice(0, MAX_PATHS_SHOWN).map(([name]) => quote(name));
    throw new NotationError(
      `has several lists that could be the map: ${names.join(', ')}. Give one.`,
    );
  }
  const cellsOf = (row: Iterable<Cell>): string[] => Array.from(row, (cell) => String(cell).trim());
  const stated = `width ${size.cols ?? 'any'}, height ${size.rows ?? 'any'}`;
  // A game may give its size in pixels, such as a height of 64 for two rows of 32-pixel tiles.
  const tilePixels = (size.rows ?? 0) / matrix.length;
  const isPixels = Number.isInteger(tilePixels) && tilePixels >= MIN_TILE_PIXELS;
  const sizes = isPixels ? [{ cols: (size.cols ?? 0) / tilePixels }] : [size];
  return {
    lines: { texts: matrix.map(String), placeOf: (index) => `row ${index} of ${quote(path)}` },
    header: { source: `${stated} around ${quote(path)}`, sizes },
    cells: typeof matrix[0] === 'string' ? undefined : matrix.map(cellsOf),
  };
}

function sizeIn({ width, height }: { width?: unknown; height?: unknown }): Size | undefined {
  const [cols, rows] = [width, height].map((side) => (typeof side === 'number' ? side : undefined));
  return (cols ?? rows) === undefined ? undefined : { rows, cols };
}

/** Reads a list of rows, or a flat list that the width divides. Any other list gives no rows. */
function asMatrix(list: unknown[], { rows, cols = 0 }: Size, symbols: Symbols): Matrix {
  if (list.every((row) => Array.isArray(row) && row.length > 0 && row.every(isCell)))
    return list as Cell[][];
  if (!list.every(isCell)) return [];
  const areStrings = list.every((item) => typeof item === 'string');
  // With no height, a flat list needs two rows: `[0, 1]` is more likely coordinates than a map.
  const length = list.length / cols;
  const fits = [length, cols].every(Number.isInteger) && length === (rows ?? Math.max(length, 2));
  if (fits && (!areStrings || list.some((cell) => symbols.isKnown(cell))))
    return Array.from({ length }, (_, row) => list.slice(row * cols, (row + 1) * cols));
  // A list of words, such as `["Ann", "Bob"]`, is not a map.
  const isRow = (text: string): boolean =>
    text.length > 1 && (symbols.hasNamedIn(text) || !isTitle(text, symbols));
  return areStrings && list.some(isRow) ? list : [];
}

/** Says whether a value lists no squares, but at most their symbols, as in `"walls": "#"`. */
function isOnlySymbols(value: unknown): boolean {
  return [value ?? []].flat().every((item) => typeof item === 'string' && item.length < 2);
}

function isCell(value: unknown): value is Cell {
  return typeof value !== 'object' || value === null;
}
