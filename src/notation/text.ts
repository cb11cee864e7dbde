// This folder reads and writes what people type: squares, maps, chess positions and times. It does
// no solving, and the server and the pages share it.
//
// This file formats numbers and users' text for messages and summaries. It adds only ASCII, so that
// an export survives a shell that re-encodes what it redirects.

const MAX_DIGITS_SHOWN = 30;
const LEADING_DIGITS = 12;
const MAX_QUOTED_LENGTH = 40;

export function abbreviate(decimal: string): string {
  if (decimal.length <= MAX_DIGITS_SHOWN) return decimal;
  return `${decimal.slice(0, LEADING_DIGITS)}... (${decimal.replace('-', '').length} digits)`;
}

export function plural(count: number | string, noun: string): string {
  const decimal = String(count);
  return `${abbreviate(decimal)} ${noun}${decimal === '1' ? '' : 's'}`;
}

/** Writes a whole number as 1,234,567, whatever the machine's locale. */
export function formatInteger(count: number | bigint): string {
  return count.toLocaleString('en-US');
}

export function formatMebibytes(bytes: number): string {
  return `${bytes / 2 ** 20} MiB`;
}

/** Quotes a user's text for a message, shortened and escaped so that it stays on one line. */
export function quote(text: string): string {
  return JSON.stringify(shorten(text, MAX_QUOTED_LENGTH));
}

export function shorten(text: string, length: number): string {
  return (text.length > length ? `${text.slice(0, length)}...` : text).toWellFormed();
}

/** Shortens untrusted text for a terminal, and replaces any character that could control it. */
export function printable(text: string, length: number): string {
  return shorten(text, length).replace(/[\p{C}\u2028\u2029]/gu, '?');
}
