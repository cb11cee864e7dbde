// The one reader of trap maps, for the server and the explorer. A map is read as its author meant,
// or refused with the line, the cell and the cause. docs/maps.md shows the forms.
//
// The text is peeled from the outside in: what surrounds the map, then its brackets or its size
// line, then the separators. Each step takes linear time.
import { rowsInBrackets, rowsOfOneLine } from './brackets.js';
import { makeGrid, type TrapMap } from './grid.js';
import { readBelowSize, readMovingAi } from './headers.js';
import { isEmpty, type Lines, splitLines } from './lines.js';
import { readRows } from './rows.js';
import { belowTitle, insideFence, tableBody, unframed, unquoted } from './wrapping.js';

export { MAX_MAP_SQUARES, type TrapMap } from './grid.js';

/** Throws a NotationError if the text is no map. Blank text gives a map with no rows. */
export function parseTrapMap(text: string): TrapMap {
  // The canonical form, which is also that of the largest maps, needs none of the steps.
  if (!/[^.#\r\n]/.test(text)) {
    const lines = splitLines(text);
    return makeGrid(lines.texts, lines);
  }

  // Joining files leaves byte-order marks in the middle, and web pages have no-break spaces.
  const lines = insideFence(splitLines(text.replaceAll('\ufeff', '').replaceAll('\u00a0', ' ')));
  // Two lines of tabs are blank cells from a spreadsheet. Less than that is stray white space.
  const isBlank =
    lines.texts.every(isEmpty) && lines.texts.filter((line) => line.includes('\t')).length < 2;
  if (isBlank) return { rows: [] };

  const table = tableBody(lines);
  if (table !== undefined) return read(table, '|');
  const matrix = rowsInBrackets(lines);
  if (matrix !== undefined) return read(matrix);
  const benchmark = readMovingAi(lines);
  if (benchmark !== undefined) return benchmark;

  const { body, delimiter } = belowTitle(lines);
  return readBelowSize(body, (rows) =>
    read(
      (delimiter === undefined ? rowsOfOneLine(rows) : undefined) ?? unframed(unquoted(rows)),
      delimiter,
    ),
  );
}

function read(lines: Lines, delimiter?: string): TrapMap {
  return makeGrid(readRows(lines, delimiter), lines);
}
