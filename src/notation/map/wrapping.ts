// This file removes what people put around a map: a code fence, table header, frame or quotes.
import { NotationError } from '../error.js';
import { isEmpty, type Lines, secondBoardError, sliceLines } from './lines.js';
import { trimSeparators } from './separators.js';
import type { Symbols } from './symbols.js';
import { mayBeRow } from './titles.js';

const FENCE = /^(```+|~~~)\w{0,20}$/;
const TAB_INDENTED = /^\t+[^\t,;]{2,}$/;

export function insideFence(lines: Lines, symbols: Symbols): Lines {
  const isFence = (line: string): boolean =>
    FENCE.test(line.trim()) && !(line.includes('~') && symbols.codeOf('~') !== undefined);
  const open = lines.texts.findIndex(isFence);
  if (open < 0) return lines;
  const close = lines.texts.findIndex((line, index) => index > open && isFence(line));
  const end = close < 0 ? lines.texts.length : close;
  const stray = lines.texts.findIndex(
    (line, index) => (index < open || index > end) && mayBeRow(line, symbols),
  );
  if (stray < 0) return sliceLines(lines, open + 1, end);
  throw new NotationError(
    `has cells outside its code block at ${lines.placeOf(stray)}. Give only the map.`,
  );
}

/** Returns the body of a markdown table without its outer bars, or undefined if there is none. */
export function tableBody(lines: Lines, symbols: Symbols): Lines | undefined {
  if (symbols.isNamed('|')) return undefined;
  // The rule is the `|---|---|` under the header. If a dash may be a cell, `-|-` is a row instead.
  const dashes = symbols.codeOf('-') === undefined ? /-/ : /[-:]-/;
  const isRule = (line = ''): boolean =>
    line.includes('|') && dashes.test(line) && !/[^\s|:-]/.test(line);
  const rule = lines.texts.findIndex((line) => line.includes('|')) + 1;
  if (!isRule(lines.texts[rule])) return undefined;

  const body = sliceLines(lines, rule + 1);
  // A wall such as `+--+` further down shows that this is a drawn maze, and not a table.
  if (body.texts.some((line) => line.includes('--') && !line.includes('|'))) return undefined;
  const another = body.texts.findIndex(isRule);
  if (another > 0) throw secondBoardError(body.placeOf(another - 1));
  return lines.texts[rule]?.trim().startsWith('|') ? withoutOuterBars(body) : body;
}

/** Turns `|0|1|` into `0|1` if every line has such bars, which would otherwise add blank cells. */
export function withoutFrame(lines: Lines, symbols: Symbols): Lines {
  if (symbols.isNamed('|')) return lines;
  const isFramed = lines.texts.every((line) => isEmpty(line) || /^\|.*\|$/.test(line.trim()));
  return isFramed && !lines.texts.every(isEmpty) ? withoutOuterBars(lines) : lines;
}

function withoutOuterBars(lines: Lines): Lines {
  return { ...lines, texts: lines.texts.map((line) => line.trim().replace(/^\||\|$/g, '')) };
}

/** Unwraps rows that were each saved from one cell of a spreadsheet, as `"..#"` or `..#,,`. */
export function unwrapSingleColumn(lines: Lines, symbols: Symbols): Lines {
  const unquoted = lines.texts.map((line) =>
    isEmpty(line) ? line : /^(["'])([^"']{2,})\1,?$/.exec(line.trim())?.[2],
  );
  if (unquoted.every((text) => text !== undefined)) return { ...lines, texts: unquoted };
  const separators = ['\t', ',', ';'].filter((mark) => !symbols.isNamed(mark));
  const texts = lines.texts.map((line) => trimSeparators(line, separators.join('')));
  // Separators between values or before one, as in `0,1` or `,,x`, show several columns.
  const isOneColumn = !lines.texts.some(
    (line, index) => /^\t*[,;]+[^,;]|^\t+\d+\t/.test(line) || /[\t,;]/.test(texts[index] ?? ''),
  );
  const isWholeRow = (text: string, index: number): boolean =>
    TAB_INDENTED.test(lines.texts[index] ?? '')
      ? !symbols.isKnown(text)
      : !symbols.codeOf(text.trim());
  return isOneColumn && texts.some(isWholeRow) ? { ...lines, texts } : lines;
}
