import { parseKey } from '../saved-key';

/** The key in an Authorization header, however its name is capitalised, with or without "Bearer". */
export function keyIn(headers: Record<string, unknown>): string | null {
  const [, value] = Object.entries(headers).find(([name]) => /^authorization$/i.test(name)) ?? [];
  return typeof value === 'string' ? parseKey(value) : null;
}

/** The text of the Headers editor for a key. */
export function headersFor(key: string): string {
  return JSON.stringify({ authorization: `Bearer ${key}` }, null, 2);
}
