import type { GraphiQLProps } from 'graphiql';
import { browserStorage } from '../browser-storage';
import { objectsIn } from './parse-object';
import { initialTabs } from './saved-tabs';

const PREFIX = 'graphiql:';

const local = browserStorage('localStorage');

/** What GraphiQL keeps between visits. It reads its tabs here, but saved-tabs.ts writes them. */
export const storage: NonNullable<GraphiQLProps['storage']> = {
  getItem: (key) => (key === `${PREFIX}tabState` ? tabState() : (local?.getItem(key) ?? null)),
  setItem: (key, value) => {
    const name = key.slice(PREFIX.length);
    if (['tabState', 'query', 'variables'].includes(name)) return;
    const isHistory = name === 'queries' || name === 'favorites';
    local?.setItem(key, isHistory ? withoutHeaders(value, name) : value);
  },
  removeItem: (key) => local?.removeItem(key),
  clear: () => ownKeys().forEach((key) => local?.removeItem(key)),
  get length() {
    return ownKeys().length;
  },
};

/** GraphiQL keeps the ids of tabs only if it reads them in its own stored form. */
function tabState(): string {
  const tabs = initialTabs.map((tab) => {
    const title = /^(?!#).*(?:query|mutation)\s+(\w+)/m.exec(tab.query)?.[1] ?? '<untitled>';
    return { ...tab, title, operationName: null, headers: null, response: null };
  });
  return JSON.stringify({ tabs, activeTabIndex: 0 });
}

/** The history panel saves headers, and so the key, whatever shouldPersistHeaders says. */
function withoutHeaders(json: string, list: string): string {
  const items = objectsIn(json, list).map((item) => ({ ...item, headers: undefined }));
  return JSON.stringify({ [list]: items });
}

function ownKeys(): string[] {
  return Object.keys(local ?? {}).filter((key) => key.startsWith(PREFIX));
}
