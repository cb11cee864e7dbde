import { formatInteger } from '../../../notation/text.js';

export { formatInteger };

export function plural(count: number | bigint, noun: string): string {
  return `${formatInteger(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;
}

const MAX_LISTED = 8;

/** Returns text such as "1, 2 or 3". A long list ends in a count, such as "or 5 more". */
export function formatList(numbers: readonly number[], conjunction: 'and' | 'or'): string {
  const words = numbers.slice(0, MAX_LISTED).map(String);
  const unlisted = numbers.length - MAX_LISTED;
  const last = unlisted > 0 ? `${formatInteger(unlisted)} more` : words.pop();
  return words.length === 0 ? (last ?? '') : `${words.join(', ')} ${conjunction} ${last ?? ''}`;
}

export function formatDuration(ms: number): string {
  const [value, unit] = ms < 1 ? [ms * 1000, 'µs'] : ms < 1000 ? [ms, 'ms'] : [ms / 1000, 's'];
  return `${value.toLocaleString('en', { maximumSignificantDigits: 3 })} ${unit}`;
}

export function formatDateTime(iso: string): string {
  return new Date(iso).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
}

/** SHORTEST_PATH becomes "Shortest path". */
export function sentenceCase(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).toLowerCase().replaceAll('_', ' ');
}

/** This many digits fit in each slot: a line of text, a headline, or a tiny label on a chart. */
export const MAX_DIGITS = { line: 24, headline: 12, label: 4 };

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/**
 * Formats a decimal string, which may have millions of digits. One that is too long for its slot
 * becomes 1234567890…1234567890 (line), 5.40 × 10⁴¹⁷ (headline), or 11K or 3E15 (label).
 */
export function formatLongNumber(digits: string, slot: keyof typeof MAX_DIGITS = 'line'): string {
  if (digits.length <= MAX_DIGITS[slot])
    return slot === 'label' ? digits : formatInteger(BigInt(digits));
  if (slot === 'line') return `${digits.slice(0, 10)}…${digits.slice(-10)}`;
  // A JavaScript number holds 15 digits exactly.
  const leading = digits.slice(0, 15);
  if (slot === 'label' && digits.length < 15) {
    return Number(digits).toLocaleString('en', { notation: 'compact' });
  }
  const [mantissa = '', power] = Number(leading)
    .toExponential(slot === 'label' ? 0 : 2)
    .split('e');
  const exponent = String(Number(power) + digits.length - leading.length);
  if (slot === 'label') return `${mantissa}E${exponent}`;
  const raised = exponent.replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)));
  return `${mantissa} × 10${raised}`;
}

export function describeModulus(modulus: string | undefined): string {
  return modulus === undefined ? '' : `, modulo ${formatLongNumber(modulus)}`;
}
