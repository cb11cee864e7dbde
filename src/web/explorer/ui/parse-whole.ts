const MAX_INT = 2 ** 31 - 1;

/** A whole number that fits GraphQL's Int. It may be grouped with commas. */
export function parseWhole(text: string | null, min = 0, max = MAX_INT): number | undefined {
  const digits = text?.trim().replaceAll(',', '') ?? '';
  const value = /^-?\d+$/.test(digits) ? Number(digits) : NaN;
  return value >= min && value <= max ? value : undefined;
}
