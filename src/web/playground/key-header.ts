import { parseKey } from '../saved-key';

/** Returns the API key in an Authorization header of any letter case, with or without "Bearer". */
export function findKeyInHeaders(headers: Record<string, unknown>): string | null {
  const [, value] = Object.entries(headers).find(([name]) => /^authorization$/i.test(name)) ?? [];
  return typeof value === 'string' ? parseKey(value) : null;
}

/** Returns the JSON text for GraphiQL's Headers editor. */
export function formatKeyHeaders(key: string): string {
  return JSON.stringify({ authorization: `Bearer ${key}` }, null, 2);
}
