// What one cell means. Between the steps of the reader, a row is a string of the five codes below.
import { NotationError } from '../error.js';
import { quote } from '../text.js';

export const FREE = '.';
export const TRAP = '#';
export const START = 'S';
export const END = 'E';
/** A cell with nothing in it, which is free or margin. */
export const BLANK = ' ';

/** The meaning of each character that may stand for a square. */
export interface Alphabet {
  readonly codes: ReadonlyMap<string, string>;
  /** The same by character code, with 0 for any other. */
  readonly bytes: Uint8Array;
  readonly advice: string;
}

function alphabet(characters: Record<string, string>, advice: string): Alphabet {
  const pairs = Object.entries(characters).flatMap(([code, all]) =>
    Array.from(all, (character) => [character, code] as const),
  );
  const bytes = new Uint8Array(128);
  for (const [character, code] of pairs) bytes[character.charCodeAt(0)] = code.charCodeAt(0);
  return { codes: new Map(pairs), bytes, advice };
}

export const USUAL = alphabet(
  { [FREE]: '.0', [TRAP]: '#xX1*@', [START]: 'SKA', [END]: 'EGHB', [BLANK]: ' ' },
  'Use . or 0 for a free square; #, x, *, @ or 1 for a trap; S for the start and E for the end.',
);

/** https://movingai.com/benchmarks/formats.html */
export const MOVING_AI = alphabet(
  { [FREE]: '.GS', [TRAP]: '@OTW' },
  'A Moving AI map has ., G or S for a free square, and @, O, T or W for a trap.',
);

/** With a decimal point or a decimal comma, and perhaps an exponent. */
const NUMBER = /^[+-]?\d+([.,]\d*)?(e[+-]?\d+)?$/i;
/** Only digits that are all written out: `1.0000000000000000001` would round to 1. */
const ZERO_OR_ONE = /^(?:[+-]?0([.,]0*)?(e[+-]?\d+)?|\+?(1)([.,]0*)?(e[+-]?0+)?)$/i;

export function isNumber(cell: string): boolean {
  return NUMBER.test(cell);
}

/** The code of a cell that stands between separators, or undefined if it has none. */
export function codeOf(cell: string): string | undefined {
  if (cell.length <= 1) return cell === '' ? BLANK : USUAL.codes.get(cell);
  const number = ZERO_OR_ONE.exec(cell);
  if (number !== null) return number[3] === undefined ? FREE : TRAP;
  if (/^true$/i.test(cell)) return TRAP;
  return /^false$/i.test(cell) ? FREE : undefined;
}

export function readCells(cells: readonly string[], line: number): string {
  return cells.map((cell, index) => codeOf(cell) ?? refuse(cell, line, index, USUAL)).join('');
}

const NOT_CODES = /[^.#]/;
const decoder = new TextDecoder();

/** A row in which each character is a cell. */
export function readCharacters(text: string, line: number, letters = USUAL): string {
  if (letters === USUAL && !NOT_CODES.test(text)) return text;
  // As bytes, since a row may have millions of cells.
  const codes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) {
    codes[index] =
      letters.bytes[text.charCodeAt(index)] ||
      refuse(String.fromCodePoint(text.codePointAt(index) ?? 0), line, index, letters);
  }
  return decoder.decode(codes);
}

function refuse(cell: string, line: number, index: number, { advice }: Alphabet): never {
  const place = `has ${quote(cell)} at line ${line}, cell ${index + 1}`;
  if (cell === '...') {
    throw new NotationError(`${place}, where its printout left cells out. Print the whole matrix.`);
  }
  throw new NotationError(
    isNumber(cell)
      ? `${place}. The only numbers that it can hold are 0, a free square, and 1, a trap.`
      : `${place}, which is not a square. ${advice}`,
  );
}
