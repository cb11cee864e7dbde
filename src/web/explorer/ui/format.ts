export function grouped(value: number | bigint): string {
  return value.toLocaleString('en');
}

export function counted(count: number | bigint, noun: string): string {
  return `${grouped(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;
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
