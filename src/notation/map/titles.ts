// This file skips the words above a map: a title, a comment, or the names of its columns.
import { NotationError } from '../error.js';
import { quote } from '../text.js';
import { isEmpty, type Lines, sliceLines, type Rows } from './lines.js';
import { partsOf, trimSeparators } from './separators.js';
import type { Symbols } from './symbols.js';

const MAX_TITLE_LENGTH = 100_000;
const DELIMITER = /[|;,\t]/;

/** Returns the lines from the first that could be a row, and the delimiter of a `sep=;` line. */
export function belowTitle(lines: Lines, symbols: Symbols): Rows {
  let delimiter: string | undefined;
  let [start, isUnderHeading] = [0, false];
  for (const [index, line] of lines.texts.entries()) {
    if (trimSeparators(line) === '') {
      // A blank row such as `,,` under `Title,,` is skipped with it. Under `a,b,c` it is a row.
      if (isUnderHeading && lines.texts[index - 1] !== line) start = index + 1;
      continue;
    }
    const declared = /^"?sep=(.)"?\s*$/i.exec(line)?.[1];
    const isLeftOut =
      declared !== undefined ||
      (isTitle(line, symbols) && !fitsAsRow(line, lines.texts[index + 1] ?? '', symbols));
    if (!isLeftOut) return { lines: sliceLines(lines, start), delimiter };
    if (declared === undefined && symbols.otherwise !== undefined) {
      throw new NotationError(
        `has ${quote(line)} at ${lines.placeOf(index)}, which may be a title, or a row ` +
          'since legend.otherwise is set. Remove it, or name one of its cells in legend.',
      );
    }
    delimiter ??= declared;
    isUnderHeading = declared === undefined && !DELIMITER.test(trimSeparators(line));
    start = index + 1;
  }
  // A title with only blank cells under it heads a map. With nothing under it, the title is kept so
  // that it is refused as a row.
  const rest = sliceLines(lines, start);
  return { lines: rest.texts.every(isEmpty) ? lines : rest, delimiter };
}

/** Says whether a line may be a row of the map, and so must not be skipped. */
export function mayBeRow(line: string, symbols: Symbols): boolean {
  const isCell = (text: string): boolean => symbols.codeOf(text) !== undefined;
  const hasCell =
    /[.#01*@xXSKAEGHB]|true|false/i.test(line) ||
    partsOf(line).some((part) => isCell(part) || symbols.isRunOfCells(part));
  return hasCell && !isTitle(line, symbols);
}

/** Says whether a line is a row of unknown letters, as `S.T` is above `.#.`, and not a word. */
function fitsAsRow(line: string, below: string, symbols: Symbols): boolean {
  // Cells repeat, as in `wall,wall`, and the names of columns do not.
  const words = partsOf(line);
  const hasCells = words.length > 1 ? new Set(words).size < words.length : symbols.hasNamedIn(line);
  if (symbols.otherwise !== undefined && hasCells) return true;
  const text = line.trim();
  return (
    text.length === below.trim().length &&
    !/[\s|;,]/.test(text + below.trim()) &&
    (!/^\p{Lu}\p{Ll}+$/u.test(text) || symbols.hasNamedIn(text))
  );
}

/** These words are values that programs print in cells, so they do not make a line a title. */
const VALUE_WORDS = /^(true|false|nan|inf|null|none|na)$/i;
const COLUMN_LETTERS = /^a\W+b\W+c(\W+[a-z]{1,3}){0,2048}$/i;

/**
 * Says whether a line is clearly words, such as `Level one` or `a,b,c`. A line that might be a row
 * with a typo is not a title: it must be refused, since skipping it would give another board.
 */
export function isTitle(line: string, symbols: Symbols): boolean {
  if (line.length > MAX_TITLE_LENGTH) return false;
  // A comment's `#`, `//` or `%` is ignored, as in `# maze`.
  const text = trimSeparators(line).replace(/^(#+|\/\/|%) +(?=\p{L}\p{L})/u, '');
  if (COLUMN_LETTERS.test(text)) return !partsOf(text).every((part) => symbols.isKnown(part));
  // A title needs a letter other than the usual symbols and the e of `1e0`.
  if (!/[^\P{L}xXSKAEGHBe]/u.test(text)) return false;

  const isDelimited = DELIMITER.test(text);
  const parts = text
    .split(isDelimited ? DELIMITER : /\s+/)
    .map((part) => part.replace(/["']/g, '').trim())
    .filter((part) => part !== '');
  const words = parts.filter(isWords);
  if (
    words.length === 0 ||
    words.some((word) => symbols.isNamed(word) || symbols.isRunOfCells(word))
  )
    return false;
  // A title may have a few parts that look like cells, as in `Level 1`. Names of columns may not.
  const cells = parts.filter((part) => symbols.isKnown(part)).length;
  return cells <= (isDelimited ? 0 : Math.max(words.length - 1, 1));
}

/** Says whether a part of a line is mostly letters that are not cells. `oooo` is not a word. */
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
