import { badInput, overLimit } from '../../errors.js';
import { grouped, quote } from '../../notation/text.js';
import type { FiniteBoard, Square } from '../../solver/board/index.js';

const MAX_SQUARES = 2048 ** 2;

const LINE_BREAK = /[\r\n]+/;
/** A byte-order mark counts among them because joining files leaves one in the middle. */
const SEPARATORS = /[ \t,;\ufeff\u00a0]+/g;
const NOT_CANONICAL = /[^.#]/;
const NOT_A_CELL = /[^.#0xX1]/u;
/** A matrix of floats, as numpy and pandas export one. Its dots would pass for free squares. */
const DECIMALS = /^\s*([01]\.0+)[ \t,;]+[01]\.0/;

const FREE = '.'.charCodeAt(0);
const TRAP = '#'.charCodeAt(0);
const ZERO = '0'.charCodeAt(0);

/** The rows of a map, however it was pasted, as strings of "." and "#". It may have none. */
export function parseTrapMap(texts: readonly string[]): string[] {
  const text = texts.join('\n');
  const decimals = DECIMALS.exec(text);
  if (decimals !== null) {
    throw badInput(
      `trapMap has ${quote(decimals[1] ?? '')} at row 0, column 0, which would be read as several ` +
        'cells. Write each cell as a whole number: 0 or 1.',
    );
  }

  const rows: string[] = [];
  for (const line of text.replace(SEPARATORS, '').split(LINE_BREAK)) {
    if (line === '') continue;
    const row = NOT_CANONICAL.test(line) ? respell(line, rows.length) : line;
    const width = rows[0]?.length ?? row.length;
    if (row.length !== width) {
      throw badInput(
        `trapMap is ragged at row ${rows.length}, column ${Math.min(width, row.length)}: that row ` +
          `has ${row.length} cells but row 0 has ${width}. Give every row the same number.`,
      );
    }
    if (rows.push(row) * width > MAX_SQUARES) {
      throw overLimit(
        `trapMap may have at most ${grouped(MAX_SQUARES)} squares, but passes that at ` +
          `row ${rows.length - 1}. On a larger board, list the squares in traps.`,
      );
    }
  }
  return rows;
}

function respell(line: string, row: number): string {
  const stray = NOT_A_CELL.exec(line);
  if (stray !== null) {
    throw badInput(
      `trapMap has ${quote(stray[0])} at row ${row}, column ${stray.index}. ` +
        'Use . or 0 for a free square, and #, x, X or 1 for a trap.',
    );
  }
  const cells = Buffer.from(line, 'latin1');
  for (let col = 0; col < cells.length; col++) {
    cells[col] = cells[col] === FREE || cells[col] === ZERO ? FREE : TRAP;
  }
  return cells.toString('latin1');
}

/** Sorted by row and then column. */
export function listTraps(map: readonly string[]): Square[] {
  const traps: Square[] = [];
  map.forEach((cells, row) => {
    for (let col = cells.indexOf('#'); col >= 0; col = cells.indexOf('#', col + 1)) {
      traps.push({ row, col });
    }
  });
  return traps;
}

/** `map`, or an empty board if it has no rows, with `traps` added. They must be on the board. */
export function drawTraps(
  { rows, cols }: FiniteBoard,
  map: readonly string[],
  traps: readonly Square[],
): string[] {
  const cells = Buffer.alloc(rows * cols, FREE);
  cells.write(map.join(''), 'latin1');
  for (const { row, col } of traps) cells[row * cols + col] = TRAP;
  return Array.from({ length: rows }, (_, row) =>
    cells.toString('latin1', row * cols, (row + 1) * cols),
  );
}
