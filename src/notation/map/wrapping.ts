// What people put around a map: a fence, a table's header, a title.
import { NotationError } from '../error.js';
import { codeOf } from './cells.js';
import { isEmpty, type Lines, sliceLines } from './lines.js';
import { core } from './separators.js';

const FENCE = /^\s*(```|~~~)/;

/** What is inside a markdown fence, if there is one. */
export function insideFence(lines: Lines): Lines {
  const fences: number[] = [];
  lines.texts.forEach((line, index) => FENCE.test(line) && fences.push(index));
  const [open, close, another] = fences;
  if (open === undefined) return lines;
  if (another === undefined) return sliceLines(lines, open + 1, close);
  throw new NotationError(
    `has a second code block at line ${lines.numberOf(another)}. Give only the map.`,
  );
}

/** The body of a markdown table without its outer bars, or undefined if there is no table. */
export function tableBody(lines: Lines): Lines | undefined {
  const isRule = (line: string): boolean =>
    line.includes('|') && line.includes('-') && !/[^\s|:-]/.test(line);
  const rule = lines.texts.findIndex(isRule);
  if (rule < 0) return undefined;
  // A line of dashes lower down is part of some other drawing, and is refused with it.
  if (lines.texts.slice(0, Math.max(rule - 1, 0)).some((line) => line.includes('|')))
    return undefined;

  return withoutOuterBars(sliceLines(lines, rule + 1));
}

/** Bars at both ends of every line are a frame, and have no blank cells outside them. */
export function unframed(lines: Lines): Lines {
  const isFramed = lines.texts.every((line) => isEmpty(line) || /^\|.*\|$/.test(line.trim()));
  return isFramed && !lines.texts.every(isEmpty) ? withoutOuterBars(lines) : lines;
}

function withoutOuterBars(lines: Lines): Lines {
  return { ...lines, texts: lines.texts.map((line) => line.trim().replace(/^\||\|$/g, '')) };
}

/** The lines from the first that could be a row, and the delimiter that a sep= line names. */
export function belowTitle(lines: Lines): { body: Lines; delimiter: string | undefined } {
  let delimiter: string | undefined;
  let start = 0;
  for (const [index, line] of lines.texts.entries()) {
    if (core(line) === '') continue;
    const declared = /^"?sep=(.)"?\s*$/i.exec(line)?.[1];
    if (declared === undefined && !isTitle(line))
      return { body: sliceLines(lines, start), delimiter };
    delimiter ??= declared;
    start = index + 1;
  }
  // Words alone are no map, and are refused as its first row. Blank cells under them are one.
  const rest = sliceLines(lines, start);
  return { body: rest.texts.every(isEmpty) ? lines : rest, delimiter };
}

/** What programs write in a cell that has a value, or should have one. */
const VALUE_WORDS = /^(true|false|nan|inf|null|none|na)$/i;
/** The letters of a spreadsheet's columns. */
const COLUMN_LETTERS = /^a\W+b\W+c(\W+[a-z]{1,3}){0,2048}$/i;

/**
 * A line is left out only if it is plainly words. One that might be a row with a slip in it is
 * kept, to be refused: dropping it would give another board.
 */
function isTitle(line: string): boolean {
  const text = core(line).replace(/^(#+|\/\/|%) +(?=\p{L}\p{L})/u, '');
  if (COLUMN_LETTERS.test(text)) return true;
  if (!/[^\P{L}xXSKAEGHBe]/u.test(text)) return false;

  const isDelimited = /[|;,\t]/.test(text);
  const parts = text
    .split(isDelimited ? /[|;,\t]/ : /\s+/)
    .map((part) => part.replace(/["']/g, '').trim())
    .filter((part) => part !== '');
  const words = parts.filter(isWords).length;
  const cells = parts.filter((part) => codeOf(part) !== undefined).length;
  if (isDelimited && parts.length > 2) return words > 0 && cells === 0;
  return words > 0 && cells <= Math.max(words - 1, 1);
}

/** Mostly letters that are no cells, and of more than one kind. */
function isWords(part: string): boolean {
  const letters = part.replace(/[\P{L}xX]/gu, '');
  const isVaried = letters.replaceAll(letters.charAt(0), '') !== '';
  const cellCharacters = part.length - part.replace(/[.#01*@xX]/g, '').length;
  return (
    isVaried &&
    letters.length > cellCharacters &&
    /[^SKAEGHB]/.test(letters) &&
    !VALUE_WORDS.test(letters)
  );
}

/** A line that is one quoted string, as a spreadsheet saves a whole row that was typed in one cell. */
export function unquoted(lines: Lines): Lines {
  const contents = lines.texts.map((line) =>
    isEmpty(line) ? line : /^(["'])([^"']{2,})\1,?$/.exec(line.trim())?.[2],
  );
  return contents.every((text) => text !== undefined) ? { ...lines, texts: contents } : lines;
}
