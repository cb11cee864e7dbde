// This file reads a matrix such as `[[0, 1], [1, 0]]`, from JSON, Python, numpy, C or MATLAB.
import { NotationError } from '../error.js';
import { quote } from '../text.js';
import { QUOTED, trimSeparators } from './separators.js';
import { isEmpty, type Lines } from './lines.js';
import type { Symbols } from './symbols.js';
import { mayBeRow } from './titles.js';

const PAIRS = ['[]', '{}', '()'];
/** This matches a prefix such as `int grid[3][4] =`, whose brackets are not the matrix's. */
const ASSIGNMENT = /^[^=,'"]{0,200}=\s*(?=[\w.]{0,40}[[{(])/;
/** This matches what may follow a matrix, such as `);`, `, dtype=int8)` or `, "name": "x"}`. */
const AFTER_MATRIX = /^[\s,;)}]*(dtype=[\w.<|'"]+\)[\s;]*|"\w+"\s*:[^[]*)?$/;

/** Returns the matrix's rows, one to a line, or undefined if the text is not in brackets. */
export function rowsInBrackets(text: string, lines: Lines, symbols: Symbols): Lines | undefined {
  const last = lines.texts.findLast((line) => !isEmpty(line)) ?? '';
  if (!/[\]})]/.test(last) && !/^\s*[[{]/.test(text)) return undefined;

  const from = ASSIGNMENT.exec(text)?.[0].length ?? 0;
  const isCell = (pair: string): boolean =>
    symbols.isNamed(pair) || symbols.isNamed(pair.charAt(0));
  const pair = PAIRS.find((pair) => text.includes(pair.charAt(0), from) && !isCell(pair));
  if (pair === undefined) return undefined;
  const start = text.indexOf(pair.charAt(0), from);
  // A bracket after cells or below a row, as in `#.(.#`, is a cell and opens no matrix.
  const above = text.slice(0, start).split('\n');
  const before = above.pop() ?? '';
  if (before.length > 1 && symbols.isRunOfCells(before)) return undefined;
  if (above.some((line) => mayBeRow(line, symbols))) return undefined;

  const rows = splitMatrix(text, start, pair, lines);
  if (rows.length === 1 && /\bwidth\b/.test(text)) {
    throw new NotationError(
      'has a flat list and a width, but is not JSON. Give just the JSON object.',
    );
  }
  const texts = rows.map(([row]) => row);
  return { texts, placeOf: (index) => lines.placeOf(rows[index]?.[1] ?? above.length) };
}

type Row = [text: string, line: number];

/** Returns the rows of the matrix that opens at `start`. `pair` is its brackets, such as `[]`. */
function splitMatrix(text: string, start: number, pair: string, lines: Lines): Row[] {
  const [opener = '', closer = ''] = pair;
  let line = text.slice(0, start).split('\n').length - 1;
  const end = Math.max(text.lastIndexOf(closer) + 1, start);
  const refusal = (problem: string): Error =>
    new NotationError(`has ${problem} near ${lines.placeOf(line)}. Give one whole matrix.`);
  // `[[0], [1]]` splits into `[`, `0`, `, `, `1` and `]`, so the rows are at the odd indexes.
  const parts = text
    .slice(start, end)
    .split(new RegExp(`\\${opener}([^\\${opener}\\${closer}]*)\\${closer}`));
  const isNested = parts[0]?.trim() === opener;
  const rows: Row[] = [];
  for (const [index, part] of parts.entries()) {
    const outer = !isNested ? '' : index === 0 ? opener : index === parts.length - 1 ? closer : '';
    const between = part.replace(/[\s,;]/g, '');
    if (index % 2 === 1) rows.push([part, line]);
    else if (between !== outer)
      throw refusal(between ? `a stray ${quote(between)}` : 'a bracket left open');
    // If the rows have no outer brackets, a blank line is kept, since it may separate two boards.
    else if (!isNested && /\n *\n/.test(part)) rows.push(['', line]);
    line += part.split('\n').length - 1;
  }
  const rest = text.slice(end).trim();
  if (!AFTER_MATRIX.test(rest.slice(0, 1000))) throw refusal(`${quote(rest)} outside its rows`);

  if (!isNested && rows.length === 1) return rowsOfFlatList(...(rows[0] as Row));
  // numpy wraps a long row, and Python allows a comma after the last cell.
  return rows.map(([row, at]) => [row.replaceAll('\n', ' ').trim().replace(/,$/, ''), at]);
}

/**
 * Splits a list with no inner lists into rows. In `["..#", "#.."]` each string is a row. In
 * MATLAB's `[0 0 1; 1 0 0]` a row ends at a semicolon or with its line.
 */
function rowsOfFlatList(list: string, firstLine: number): Row[] {
  const strings = list.match(QUOTED) ?? [];
  const areRows =
    strings.some(({ length }) => length > 3) && !/[^\s,;]/.test(list.replace(QUOTED, ''));
  // In MATLAB, `...` continues a row on the next line. With no numbers, it may be three squares.
  const joined = !areRows && /[01]/.test(list) ? list.replace(/\.\.\. *\n/g, ' ') : list;
  return joined.split('\n').flatMap((line, index) => {
    const rows = areRows
      ? (line.match(QUOTED) ?? []).map((row) => row.slice(1, -1))
      : line.split(';').flatMap((row) => row.trim() || []);
    return rows.map((row): Row => [row, firstLine + index]);
  });
}

/** Returns the rows of a single line such as `0 0 1; 0 1 0`, or undefined for any other text. */
export function rowsOfOneLine(lines: Lines, symbols: Symbols): Lines | undefined {
  if (symbols.isNamed(';')) return undefined;
  const index = lines.texts.findIndex((line) => !isEmpty(line));
  if (index !== lines.texts.findLastIndex((line) => !isEmpty(line))) return undefined;
  const rows = trimSeparators(lines.texts[index] ?? '')
    .split(';')
    .map((row) => trimSeparators(row));
  // `0,00` is a cell with a decimal comma, but `0,0` is a row.
  const isOneCell = (row: string): boolean =>
    !/^\d,\d$| /.test(row) && symbols.codeOf(row.replaceAll('"', '')) !== undefined;
  if (rows.length < 2 || rows.every(isOneCell)) return undefined;
  return { texts: rows, placeOf: () => lines.placeOf(index) };
}
