/** Parses an editor's JSON. Blank text gives {}, and anything but a whole object gives null. */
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

/** Returns the objects in the list that a JSON object has under `name`, if there is one. */
export function objectsIn(json: string, name: string): Record<string, unknown>[] {
  const list = parseObject(json)?.[name];
  return Array.isArray(list) ? list.filter(isObject) : [];
}
