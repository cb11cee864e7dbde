// A trap map is a board written as text, with a symbol for each square.
import { NotationError, UnknownSymbolsError } from '../../../../notation/error.js';
import { type Legend, listSymbols, parseTrapMap } from '../../../../notation/map/index.js';
import type { Size } from './board';
import type { Square } from './square';
import type { Traps } from './traps';

export interface MapOnBoard {
  readonly board: Size;
  readonly traps: Traps;
  readonly start?: Square;
  readonly end?: Square;
}

export interface ParseFailure {
  readonly problem: string;
  /** The user must say what these symbols mean. */
  readonly unknown?: readonly string[];
}

/**
 * Matches an error's last sentence if it names an API argument that the page has no field for,
 * such as "Or give its size as board."
 */
const ADVICE_ON_ARGUMENTS = /(?<=\.) [^."]* (in traps|as board)\b[^."]*\.$/;

/** Reads a map with the server's own parser, since the page needs the squares to draw them. */
export function readMap(text: string, legend?: Legend): MapOnBoard | ParseFailure {
  try {
    const { rows, start, end } = parseTrapMap(text, legend);
    if (rows[0] === undefined) return { problem: 'The map has no cells.' };
    const board = { rows: rows.length, cols: rows[0].length };
    return { board, traps: trapsOnMap(rows), start, end };
  } catch (error) {
    if (error instanceof UnknownSymbolsError) {
      return { problem: `The map ${error.problem}`, unknown: error.symbols };
    }
    if (!(error instanceof NotationError)) throw error;
    return { problem: `The map ${error.message.replace(ADVICE_ON_ARGUMENTS, '')}` };
  }
}

export function trapsOnMap(rows: readonly string[]): Traps {
  const traps = new Map<number, Set<number>>();
  rows.forEach((cells, row) => {
    const cols = new Set(Array.from(cells.matchAll(/#/g), ({ index }) => index));
    if (cols.size > 0) traps.set(row, cols);
  });
  return traps;
}

export function symbolsOf(text: string, legend: Legend): string[] {
  try {
    return listSymbols(text, legend);
  } catch (error) {
    if (error instanceof NotationError) return [];
    throw error;
  }
}

export function makeTrapMap({ rows, cols }: Size, traps: Traps): string[] {
  return Array.from({ length: rows }, (_, row) => {
    const cells = new Array<string>(cols).fill('.');
    for (const col of traps.get(row) ?? []) cells[col] = '#';
    return cells.join('');
  });
}
