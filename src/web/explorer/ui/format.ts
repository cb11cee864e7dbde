export function grouped(value: number | bigint): string {
  return value.toLocaleString('en');
}

export function counted(count: number | bigint, noun: string): string {
  return `${grouped(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;
}

/** Such as "1, 2 or 3". Past `most`, the rest are only counted. */
export function listed(numbers: readonly number[], conjunction: 'and' | 'or', most = 8): string {
  const words = numbers.slice(0, most).map(String);
  const last = numbers.length > most ? `${grouped(numbers.length - most)} more` : words.pop();
  return words.length === 0 ? (last ?? '') : `${words.join(', ')} ${conjunction} ${last ?? ''}`;
}

export function duration(ms: number): string {
  const [value, unit] = ms < 1 ? [ms * 1000, 'µs'] : ms < 1000 ? [ms, 'ms'] : [ms / 1000, 's'];
  return `${value.toLocaleString('en', { maximumSignificantDigits: 3 })} ${unit}`;
}

export function moment(iso: string): string {
  return new Date(iso).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
}

/** SHORTEST_PATH becomes "Shortest path". */
export function sentenceCase(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).toLowerCase().replaceAll('_', ' ');
}

export const LONGEST_SHOWN_WHOLE = 24;

/** A decimal string, which may have millions of digits. */
export function shortened(digits: string): string {
  if (digits.length <= LONGEST_SHOWN_WHOLE) return grouped(BigInt(digits));
  return `${digits.slice(0, 10)}…${digits.slice(-10)}`;
}

/** For the end of a question's description. */
export function describeModulus(modulus: string | undefined): string {
  return modulus === undefined ? '' : `, modulo ${shortened(modulus)}`;
}
