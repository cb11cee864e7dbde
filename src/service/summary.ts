// Summaries are ASCII, so that an export survives a shell that re-encodes what it redirects.

const MAX_DIGITS_SHOWN = 30;
const LEADING_DIGITS = 12;

/** An integer of any size, short enough for one line. */
export function abbreviate(decimal: string): string {
  if (decimal.length <= MAX_DIGITS_SHOWN) return decimal;
  return `${decimal.slice(0, LEADING_DIGITS)}... (${decimal.replace('-', '').length} digits)`;
}

/** Such as "1 move" and "6 moves". */
export function counted(count: number | string, noun: string): string {
  const decimal = String(count);
  return `${abbreviate(decimal)} ${noun}${decimal === '1' ? '' : 's'}`;
}
