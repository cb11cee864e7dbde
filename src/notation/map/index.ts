// This folder reads a trap map, which is a board written as text, such as `S..#` over `.#.E`. A map
// is read as its author meant, or refused with the line, the cell and the cause. docs/maps.md shows
// the forms. The server and the explorer share this reader.
//
// It has four stages: find the rows, cut them into cells, give each cell a one-character code, and
// make the grid. Each takes linear time, and no reading is tried and then taken back.
import { rowsInBrackets, rowsOfOneLine } from './brackets.js';
import { chooseCut } from './cut.js';
import { makeGrid, type TrapMap } from './grid.js';
import { belowMovingAiHeader, belowSizeLine, checkSize } from './headers.js';
import { rowsInJson } from './json.js';
import { checkNoEdgeLabels, insideLabels } from './labels.js';
import { isEmpty, splitLines, type Rows, type Size } from './lines.js';
import { checkCells, readCellCodes } from './meanings.js';
import { checkNoStrayLines } from './stray-lines.js';
import { END, type Legend, MOVING_AI, normalizeText, START, Symbols } from './symbols.js';
import { belowTitle } from './titles.js';
import { insideFence, unwrapSingleColumn, tableBody, withoutFrame } from './wrapping.js';

export { MAX_MAP_SQUARES, type TrapMap } from './grid.js';
export type { CellKind, Legend } from './symbols.js';

/**
 * Throws a NotationError if the text is not a map. Blank text gives a map with no rows. `board`
 * only settles a text that could be read in two ways: the map may still have another size.
 */
export function parseTrapMap(text: string, legend: Legend = {}, board?: Size): TrapMap {
  const usualSymbols = new Symbols(legend);
  const rows = findRows(text, usualSymbols, board);
  const { lines, header } = rows;
  const symbols = rows.isMovingAi ? new Symbols(legend, MOVING_AI) : usualSymbols;
  const cut = chooseCut(rows, symbols);
  const codes = readCellCodes(lines, cut, symbols);
  if (rows.cells === undefined && board === undefined) checkNoEdgeLabels(lines, symbols);
  if (rows.cells === undefined) checkNoStrayLines(lines, codes, symbols);
  checkCells(lines, cut, symbols);
  const map = makeGrid(codes, lines, cut.form, symbols, [...(header?.sizes ?? []), board ?? {}]);
  if (header !== undefined) checkSize(header, map.rows);
  // A map with one mark is in doubt if that is a letter such as B or H, and not in the legend.
  const isLoneMark = ([cell, code]: [string, string]): boolean =>
    code === (map.start ? START : END) && cell !== code && !symbols.isNamed(cell);
  return map.start && map.end ? map : { ...map, loneMark: [...symbols.used].find(isLoneMark)?.[0] };
}

/** Lists the distinct cells of a map, whether or not their meanings are known. */
export function listSymbols(text: string, legend: Legend = {}): string[] {
  const usualSymbols = new Symbols(legend);
  const rows = findRows(text, usualSymbols, undefined);
  const cut = chooseCut(rows, rows.isMovingAi ? new Symbols(legend, MOVING_AI) : usualSymbols);
  const cells = rows.lines.texts.flatMap((line, index) => [...new Set(cut.cellsOf(line, index))]);
  return [...new Set(cells)].filter((cell) => cell !== '');
}

/** Removes what surrounds the rows, from the outside in. */
function findRows(text: string, symbols: Symbols, board: Size | undefined): Rows {
  // Text of only `.` and `#` has nothing around its rows. Stored maps are written so, and this
  // shortcut keeps the largest of them quick to read.
  const isDotsAndHashes =
    !/[^.#\r\n]/.test(text) && symbols.blank === undefined && !symbols.hasWords;
  const all = splitLines(isDotsAndHashes ? text : normalizeText(text));
  if (isDotsAndHashes) return { lines: all, cells: all.texts };

  const lines = insideFence(all, symbols);
  // Two lines of tabs are blank cells from a spreadsheet. Less than that is stray white space.
  const isBlank =
    lines.texts.every(isEmpty) && lines.texts.filter((line) => line.includes('\t')).length < 2;
  if (isBlank) return { lines, cells: [] };

  const whole = lines.texts.join('\n');
  const json = rowsInJson(whole, symbols);
  if (json !== undefined) return json;
  const labelled = insideLabels(withoutFrame(lines, symbols), symbols, board);
  if (labelled !== undefined) return labelled;
  const table = tableBody(lines, symbols);
  if (table !== undefined) return { lines: table, delimiter: '|' };
  const matrix = rowsInBrackets(whole, lines, symbols);
  if (matrix !== undefined) return { lines: matrix };
  const movingAi = belowMovingAiHeader(whole, lines);
  if (movingAi !== undefined) return movingAi;

  const { lines: body, delimiter } = belowTitle(lines, symbols);
  const { lines: below, header } = belowSizeLine(body, symbols);
  if (delimiter !== undefined) return { lines: below, delimiter, header };
  const rows =
    rowsOfOneLine(below, symbols) ?? withoutFrame(unwrapSingleColumn(below, symbols), symbols);
  return { lines: rows, header };
}
