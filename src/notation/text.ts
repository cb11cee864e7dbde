// Numbers and users' text, as messages and summaries show them. What is written here is ASCII, so
// that an export survives a shell that re-encodes what it redirects.

const MAX_DIGITS_SHOWN = 30;
const LEADING_DIGITS = 12;
const MAX_QUOTED = 40;

/** An integer of any size, short enough for one line. */
export function abbreviate(decimal: string): string {
  if (decimal.length <= MAX_DIGITS_SHOWN) return decimal;
  return `${decimal.slice(0, LEADING_DIGITS)}... (${decimal.replace('-', '').length} digits)`;
}

/** Such as "1 move" and "6 moves". */
export function plural(count: number | string, noun: string): string {
  const decimal = String(count);
  return `${abbreviate(decimal)} ${noun}${decimal === '1' ? '' : 's'}`;
}

/** Writes a whole number as 1,234,567, whatever the machine's locale. */
export function grouped(count: number): string {
  return count.toLocaleString('en-US');
}

export function mebibytes(bytes: number): string {
  return `${bytes / 2 ** 20} MiB`;
}

/** A user's text for a message: shortened, and escaped so that it stays one line of text. */
export function quote(text: string): string {
  return JSON.stringify(shorten(text, MAX_QUOTED));
}

export function shorten(text: string, length: number): string {
  return (text.length > length ? `${text.slice(0, length)}...` : text).toWellFormed();
}

/** Text from a file, for a terminal: shortened, and with no character that could steer it. */
export function printable(text: string, length: number): string {
  return shorten(text, length).replace(/[\p{C}\u2028\u2029]/gu, '?');
}
