/**
 * A line is split at the first of these that it has. The comma is last, since it may be a decimal
 * comma, as in `0,0;1,0`.
 */
export const SEPARATORS = '|;\t,';

export const QUOTED = /"[^"]*"|'[^']*'/g;
/** This stands in for quoted text while a line is split, so that `"a,b"` stays one cell. */
const QUOTED_MARK = '\uffff';

type Splitter = (line: string) => string[];

/**
 * `marks` are the separators and quotes that are not themselves cells. `declared` is the separator
 * from a line such as `sep=;`. The cells come out trimmed and unquoted.
 */
export function splitterFor(
  texts: readonly string[],
  marks: readonly string[],
  declared?: string,
): Splitter {
  const separators = marks.filter((mark) => SEPARATORS.includes(mark));
  const quotes = marks.filter((mark) => !SEPARATORS.includes(mark));
  const punctuation = ` ${separators.join('')}`;
  const trim = (text: string): string => trimSeparators(text, punctuation);
  const hasQuotes = (line: string): boolean => quotes.some((mark) => line.includes(mark));
  const masked = texts.map((line) => (hasQuotes(line) ? line.replace(QUOTED, QUOTED_MARK) : line));
  const delimiters = declared === undefined ? delimitersOf(masked, separators, trim) : [declared];

  const split: Splitter = (line) => {
    const delimiter = delimiters.find((candidate) => line.includes(candidate));
    if (delimiter === undefined) return trim(line).split(/\s+/);
    const cells = line.split(delimiter);
    const last = cells.length - 1;
    return cells.map((cell, index) => (index === 0 || index === last ? trim(cell) : cell.trim()));
  };
  return (line) => {
    if (!hasQuotes(line) || line.includes(QUOTED_MARK)) return split(line);
    const quoted = line.match(QUOTED) ?? [];
    let next = 0;
    return split(line.replace(QUOTED, QUOTED_MARK)).map((cell) =>
      cell === QUOTED_MARK
        ? (quoted[next++] ?? cell).slice(1, -1).trim()
        : cell.replaceAll(QUOTED_MARK, (mark) => quoted[next++] ?? mark),
    );
  };
}

export function trimSeparators(line: string, punctuation = ` ${SEPARATORS}`): string {
  let [start, end] = [0, line.length];
  while (start < end && punctuation.includes(line.charAt(start))) start++;
  while (start < end && punctuation.includes(line.charAt(end - 1))) end--;
  return line.slice(start, end);
}

/** Splits a line at separators of any kind, for use before the map's form is known. */
export function partsOf(line: string): string[] {
  return line.match(/[^\s|;,"']+/g) ?? [];
}

/** Returns the separators that stand between cells, unlike the final semicolon of `0 0 1;`. */
function delimitersOf(
  texts: readonly string[],
  separators: string[],
  trim: (line: string) => string,
): string[] {
  const inner = texts.map(trim).join('\n');
  // A tab only aligns the cells in `0,\t1` and in `0 0\t0 1`.
  const isPadding = (separator: string): boolean =>
    separator === '\t' && /,\t|[^\s,;|] [^\s,;|]/.test(inner);
  // In `;1,00;` the semicolons separate cells, although they are only at the ends of the line.
  const separatesBlankCells = (separator: string): boolean =>
    separator === ';' && texts.some((line) => line.startsWith(';') && trim(line) !== '');
  const used = separators.filter(
    (separator) =>
      (inner.includes(separator) && !isPadding(separator)) || separatesBlankCells(separator),
  );
  if (used.length > 0 || inner.includes(' ')) return used;
  // With at most one cell a line, a tab before other separators is only indentation.
  return separators.toSorted((a, b) => Number(a === '\t') - Number(b === '\t'));
}
