import { NotationError } from '../error.js';

/** Lines remember where they came from in the text, so that an error can point at one. */
export interface Lines {
  readonly texts: readonly string[];
  /** Returns a place such as "line 3", numbered as in an editor. */
  placeOf(index: number): string;
}

export interface Size {
  readonly rows?: number;
  readonly cols?: number;
}

/** A header is what a text says about its own size. */
export interface Header {
  /** This names the header in an error, as in `"4 3" at line 1`. */
  readonly source: string;
  /** The map must have one of these sizes. A header such as `4 3` allows two. */
  readonly sizes: readonly Size[];
}

/** Rows are the lines that hold a map's cells, with what the text around them said about it. */
export interface Rows {
  readonly lines: Lines;
  readonly header?: Header;
  /** This separates the cells, as a markdown table or a line such as `sep=;` has shown. */
  readonly delimiter?: string;
  /** These are each line's cells, if already known. In a string, each character is a cell. */
  readonly cells?: readonly (string | string[])[];
  readonly isMovingAi?: boolean;
}

export function splitLines(text: string): Lines {
  return {
    texts: text.split(text.includes('\r') ? /\r\n?|\n/ : '\n'),
    placeOf: (index) => `line ${index + 1}`,
  };
}

export function sliceLines(lines: Lines, start: number, end?: number): Lines {
  return {
    texts: lines.texts.slice(start, end),
    placeOf: (index) => lines.placeOf(start + index),
  };
}

export function isEmpty(line: string): boolean {
  return line.trim() === '';
}

export function longestOf(texts: readonly string[]): string {
  return texts.reduce((longest, text) => (text.length > longest.length ? text : longest), '');
}

/** Returns the columns between which the rows have more than blanks. `right` is exclusive. */
export function extentOf(rows: readonly string[]): { left: number; right: number } {
  let [left, right] = [Infinity, 0];
  for (const row of rows) {
    if (isEmpty(row)) continue;
    left = Math.min(left, row.search(/\S/));
    right = Math.max(right, row.trimEnd().length);
  }
  return { left, right };
}

export function secondBoardError(place: string, advice = ''): NotationError {
  return new NotationError(`has a second board, which begins at ${place}. Give only one.${advice}`);
}
