// This file turns a map's cells into codes, so that `0,1,K` becomes `.#S`.
import { NotationError, UnknownSymbolsError } from '../error.js';
import { quote } from '../text.js';
import type { Cut } from './cut.js';
import { checkMapSizeLimit } from './grid.js';
import type { Lines } from './lines.js';
import { partsOf } from './separators.js';
import { FREE, type Symbols, TRAP, UNKNOWN } from './symbols.js';

const MAX_SYMBOLS_SHOWN = 8;

/** Returns a row of codes for each line, which is empty if the line has no cells. */
export function readCellCodes(lines: Lines, cut: Cut, symbols: Symbols): string[] {
  // A row of only `.` and `#` is its own codes, unless the legend gives those other meanings.
  const keepsCodes = [FREE, TRAP].every((code) => symbols.codeOf(code) === code);
  let [height, width] = [0, 0];
  return lines.texts.map((text, index) => {
    const cells = cut.cellsOf(text, index);
    const isCoded = keepsCodes && typeof cells === 'string' && !/[^.#]/.test(cells);
    const row = isCoded
      ? cells
      : Array.from(cells)
          .map((cell) => symbols.read(cell))
          .join('');
    // `symbols` must still learn that the map has a `#`, since that puts an `x` in doubt.
    if (isCoded && row.includes(TRAP)) symbols.read(TRAP);

    // Blanks may prove to be margin or spacing, so the size limit is checked without them.
    const { length } = row.trim();
    if (length > 0) height++;
    width = Math.max(width, cut.form === 'drawing' ? Math.ceil(length / 2) : length);
    checkMapSizeLimit(height * width, lines, index);
    return row;
  });
}

/** Refuses the first cell whose meaning is unknown or in doubt, without guessing at a meaning. */
export function checkCells(lines: Lines, cut: Cut, symbols: Symbols): void {
  const unclear = [...symbols.used.keys()].filter((cell) => symbols.problemWith(cell));
  const unknown = unclear.find((cell) => symbols.read(cell) === UNKNOWN);
  const cell = unknown ?? unclear[0];
  if (cell === undefined) return;
  if (unknown !== undefined && lines.texts.every(isSquareList)) {
    throw new NotationError(
      'has no rows of a map, but a list of squares. Give those in traps, or name its cells in legend.',
    );
  }

  const columnIn = (line: string, index: number): number =>
    Array.from(cut.cellsOf(line, index)).indexOf(cell);
  const index = lines.texts.findIndex((line, at) => columnIn(line, at) >= 0);
  const line = lines.texts[index] ?? '';
  const found = `has ${quote(cell)} at ${lines.placeOf(index)}, cell ${columnIn(line, index) + 1}`;
  if (cell === '...' && /\d/.test(line))
    throw new NotationError(`${found}, where its printout left cells out. Print the whole matrix.`);
  const shown = unclear.slice(0, MAX_SYMBOLS_SHOWN);
  // A cell such as `0010` may be four cells, and what seemed a separator may be a square.
  if (unknown !== undefined && (symbols.otherwise !== undefined || symbols.isRunOfCells(cell))) {
    const mark = /[|;,"']/.exec(lines.texts.join(''))?.[0] ?? ' ';
    const problem = `${found}, which may be one cell or several. Separate all cells, or none.`;
    const advice = `If it is one cell, name it in legend. If ${quote(mark)} is a cell, name that.`;
    throw new UnknownSymbolsError(problem, advice, [...shown, mark]);
  }
  const problem = `${found}, which ${symbols.problemWith(cell) ?? ''}.`;
  const advice = `Name ${shown.map(quote).join(', ')} in legend, under free, traps, start or end.`;
  throw new UnknownSymbolsError(problem, advice, shown);
}

/** Says whether the line is a pair of numbers, a list of names such as g1, or empty. */
function isSquareList(line: string): boolean {
  const parts = partsOf(line);
  return (
    /^(0|[1-9]\d*),\d+$/.test(parts.join()) || parts.every((part) => /^[a-z][1-9]\d?$/i.test(part))
  );
}
