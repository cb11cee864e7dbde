/** The lines of a map's text, which know their numbers so that a refusal can point at one. */
export interface Lines {
  readonly texts: readonly string[];
  /** As an editor counts, from 1. */
  numberOf(index: number): number;
}

export function splitLines(text: string): Lines {
  return {
    texts: text.split(text.includes('\r') ? /\r\n?|\n/ : '\n'),
    numberOf: (index) => index + 1,
  };
}

export function sliceLines(lines: Lines, start: number, end?: number): Lines {
  if (start === 0 && end === undefined) return lines;
  return {
    texts: lines.texts.slice(start, end),
    numberOf: (index) => lines.numberOf(start + index),
  };
}

export function isEmpty(line: string): boolean {
  return line.trim() === '';
}
