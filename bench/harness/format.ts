/** Formats a number to two significant digits, because a third would be noise. */
export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 2 });
}

export function duration(ms: number): string {
  if (ms < 1) return `${figure(ms * 1000)} µs`;
  return ms < 1000 ? `${figure(ms)} ms` : `${figure(ms / 1000)} s`;
}

export const perSecond = (rate: number): string => `${figure(rate)}/s`;
export const megabytes = (mb: number): string => `${figure(mb)} MB`;
