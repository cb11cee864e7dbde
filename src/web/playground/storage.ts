import type { GraphiQLProps } from 'graphiql';
import { browserStorage } from '../browser-storage';
import { mergeList } from './merge-list';
import { objectsIn } from './parse-object';

export const PREFIX = 'graphiql:';

/** GraphiQL saves one window's tabs over another's, so drafts.ts keeps them instead. */
const NOT_KEPT = ['tabState', 'query', 'variables'].map((name) => PREFIX + name);

/** The lists of GraphiQL's history panel. Each is saved as { name: [...] }. */
const LISTS = ['queries', 'favorites'];

const local = browserStorage('localStorage');

/** Each list as this window last knew it. */
const held = new Map(LISTS.map((name) => [name, storedList(name)]));

/** What GraphiQL keeps between visits. */
export const storage: NonNullable<GraphiQLProps['storage']> = {
  getItem: (key) => (NOT_KEPT.includes(key) ? null : (local?.getItem(key) ?? null)),
  setItem: (key, value) => {
    const name = key.slice(PREFIX.length);
    if (LISTS.includes(name)) saveList(name, listIn(value, name));
    else if (!NOT_KEPT.includes(key)) local?.setItem(key, value);
  },
  removeItem: (key) => local?.removeItem(key),
  clear: () => ownKeys().forEach((key) => local?.removeItem(key)),
  get length() {
    return ownKeys().length;
  },
};

function saveList(name: string, items: object[]): void {
  const merged = mergeList(storedList(name), held.get(name) ?? [], items);
  local?.setItem(PREFIX + name, JSON.stringify({ [name]: merged }));
  held.set(name, items);
}

function storedList(name: string): object[] {
  return listIn(local?.getItem(PREFIX + name) ?? '', name);
}

/** The history panel saves headers, and so the key, whatever shouldPersistHeaders says. */
function listIn(json: string, name: string): object[] {
  return objectsIn(json, name).map((item) => ({ ...item, headers: undefined }));
}

function ownKeys(): string[] {
  return Object.keys(local ?? {}).filter((key) => key.startsWith(PREFIX));
}
