/** Reads a JSON editor. Blank is an empty object; null means half typed, or not an object. */
export function parseObject(text: string): Record<string, unknown> | null {
  if (text.trim() === '') return {};
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : null;
  } catch {
    return null;
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The objects in the list that a JSON object has under `name`. Anything else counts as none. */
export function objectsIn(json: string, name: string): Record<string, unknown>[] {
  const list = parseObject(json)?.[name];
  return Array.isArray(list) ? list.filter(isObject) : [];
}
