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

/** Parses JSON of the form { [name]: [...] }, and returns the objects in that list, if any. */
export function parseObjectList(json: string, name: string): Record<string, unknown>[] {
  const list = parseObject(json)?.[name];
  return Array.isArray(list) ? list.filter(isObject) : [];
}
