/** Returns a query that repeats a field under aliases: `{ a0: field a1: field ... }`. */
export function aliased(count: number, field: string | ((index: number) => string)) {
  const text = (index: number) => (typeof field === 'string' ? field : field(index));
  return `{ ${Array.from({ length: count }, (_, index) => `a${index}: ${text(index)}`).join(' ')} }`;
}
