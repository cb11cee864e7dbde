/** If a line has several of these, the earliest here wins, since a comma may be a decimal comma. */
export const SEPARATORS = '|;\t,';

const QUOTED = /"[^"]*"|'[^']*'/g;
/** Stands in for quoted text, in which no separator counts. */
const QUOTED_MARK = '\uffff';

export type Splitter = (line: string) => string[];

/**
 * Returns a function that cuts this map's lines into cells, trimmed and unquoted. `marks` are the
 * separators and quotes that are not cells, and `declared` is from a sep= line.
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

/** Removes the spaces and separators at both ends of a line. */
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

/** A separator that only ever ends or begins a line, as in `0 0 1;`, separates no cells. */
function delimitersOf(
  texts: readonly string[],
  separators: string[],
  trim: (line: string) => string,
): string[] {
  const inner = texts.map(trim).join('\n');
  const isPadding = (separator: string): boolean =>
    separator === '\t' && /,\t|[^\s,;|] [^\s,;|]/.test(inner);
  // In `;1,00;` only the comma stands between digits, but it is a decimal comma.
  const isAround = (separator: string): boolean =>
    separator === ';' && texts.some((line) => line.startsWith(';') && trim(line) !== '');
  const used = separators.filter(
    (separator) => (inner.includes(separator) && !isPadding(separator)) || isAround(separator),
  );
  if (used.length > 0 || inner.includes(' ')) return used;
  // With at most one cell a line, a tab before other separators is only indentation.
  return separators.toSorted((a, b) => Number(a === '\t') - Number(b === '\t'));
}
