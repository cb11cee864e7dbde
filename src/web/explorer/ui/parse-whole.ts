import { MAX_INT, MIN_INT } from '../api/limits';

/** Returns an integer of any size as a string. Commas may group thousands, but "8,8" is invalid. */
export function parseInteger(text: string): string | undefined {
  return /^-?(\d+|\d{1,3}(,\d{3})+)$/.exec(text.trim())?.[0].replaceAll(',', '');
}

export function parseWhole(text: string, min = 0, max = MAX_INT): number | undefined {
  const value = Number(parseInteger(text));
  return value >= min && value <= max ? value : undefined;
}

/** Reads any GraphQL Int, even a negative one, so that validation is left to the server. */
export function parseInt32(text: string): number | undefined {
  return parseWhole(text, MIN_INT);
}

export function parseInt32List(text: string): number[] | undefined {
  const numbers = (text.match(/[^\s,]+/g) ?? []).map(parseInt32);
  return numbers.every((number) => number !== undefined) ? numbers : undefined;
}
