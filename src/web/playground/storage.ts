import type { GraphiQLProps } from 'graphiql';
import { browserStorage } from '../browser-storage';
import { parseObjectList } from './parse-object';
import { initialTabs } from './saved-tabs';

const PREFIX = 'graphiql:';

const local = browserStorage('localStorage');

/** These are this window's favourites, as it last read or saved them. */
let favorites = readFavorites();

/** GraphiQL uses this as its local storage. Its writes of tabs are ignored: see saved-tabs.ts. */
export const storage: NonNullable<GraphiQLProps['storage']> = {
  getItem: (key) => (key === `${PREFIX}tabState` ? tabState() : (local?.getItem(key) ?? null)),
  setItem: (key, value) => {
    const name = key.slice(PREFIX.length);
    if (['tabState', 'query', 'variables'].includes(name)) return;
    if (name === 'favorites') saveFavorites(withoutHeaders(value, name));
    else if (name === 'queries') saveList(name, withoutHeaders(value, name));
    else local?.setItem(key, value);
  },
  removeItem: (key) => local?.removeItem(key),
  clear: () => ownKeys().forEach((key) => local?.removeItem(key)),
  get length() {
    return ownKeys().length;
  },
};

/** Returns the saved tabs in GraphiQL's stored format, the only one in which it keeps their ids. */
function tabState(): string {
  const tabs = initialTabs.map((tab) => {
    const title = /^(?!#).*(?:query|mutation)\s+(\w+)/m.exec(tab.query)?.[1] ?? '<untitled>';
    return { ...tab, title, operationName: null, headers: null, response: null };
  });
  return JSON.stringify({ tabs, activeTabIndex: 0 });
}

/** Headers may hold the API key, and GraphiQL's history saves them despite shouldPersistHeaders. */
function withoutHeaders(json: string, list: string): string[] {
  return parseObjectList(json, list).map((item) => JSON.stringify({ ...item, headers: undefined }));
}

function readFavorites(): string[] {
  return withoutHeaders(local?.getItem(`${PREFIX}favorites`) ?? '', 'favorites');
}

/** Stores only what this window has added or removed, so that another window's favourites stay. */
function saveFavorites(now: string[]): void {
  const kept = readFavorites().filter((item) => now.includes(item) || !favorites.includes(item));
  const added = now.filter((item) => !favorites.includes(item) && !kept.includes(item));
  saveList('favorites', [...kept, ...added]);
  favorites = now;
}

function saveList(name: string, items: string[]): void {
  local?.setItem(PREFIX + name, `{"${name}":[${items.join()}]}`);
}

function ownKeys(): string[] {
  return Object.keys(local ?? {}).filter((key) => key.startsWith(PREFIX));
}
