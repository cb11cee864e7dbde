import { MAX_INT, MIN_INT } from '../api/limits';

/** A whole number of any size, in decimal. Commas may group its thousands, and so "8,8" is none. */
export function parseInteger(text: string): string | undefined {
  return /^-?(\d+|\d{1,3}(,\d{3})+)$/.exec(text.trim())?.[0].replaceAll(',', '');
}

/** A whole number that fits GraphQL's Int. */
export function parseWhole(text: string, min = 0, max = MAX_INT): number | undefined {
  const value = Number(parseInteger(text));
  return value >= min && value <= max ? value : undefined;
}

/** Any Int, so that the server is the one to refuse it. */
export function parseInt32(text: string): number | undefined {
  return parseWhole(text, MIN_INT);
}

/** Ints with commas or spaces between them, so none may be grouped. Blank text is the empty list. */
export function parseInt32List(text: string): number[] | undefined {
  const numbers = (text.match(/[^\s,]+/g) ?? []).map(parseInt32);
  return numbers.every((number) => number !== undefined) ? numbers : undefined;
}
