import type { GraphiQLProps } from 'graphiql';
import type { Operation } from './operation';
import { isObject, parseObject } from './parse-object';

const PREFIX = 'graphiql:';
const TABS = `${PREFIX}tabState`;

/** Given these back, GraphiQL would ignore the examples in favour of the last visit's tabs. */
const NOT_RESTORED = [TABS, `${PREFIX}query`, `${PREFIX}variables`];

/** GraphiQL's history panel saves headers here, whatever shouldPersistHeaders says. */
const HOLDS_HEADERS = [`${PREFIX}queries`, `${PREFIX}favorites`];

/** What GraphiQL keeps between visits. */
export const storage: NonNullable<GraphiQLProps['storage']> = {
  getItem: (key) => (NOT_RESTORED.includes(key) ? null : (browser()?.getItem(key) ?? null)),
  setItem: (key, value) =>
    browser()?.setItem(key, HOLDS_HEADERS.includes(key) ? withoutHeaders(value) : value),
  removeItem: (key) => browser()?.removeItem(key),
  clear: () => ownKeys().forEach((key) => browser()?.removeItem(key)),
  get length() {
    return ownKeys().length;
  },
};

/** The tabs of the last visit, less the blank ones. */
export function savedTabs(): Operation[] {
  const tabs = parseObject(browser()?.getItem(TABS) ?? '')?.tabs;
  if (!Array.isArray(tabs)) return [];
  return tabs
    .filter(isObject)
    .map(({ query, variables }) => ({ query: textOf(query), variables: textOf(variables) }))
    .filter(({ query }) => query.trim() !== '');
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

function withoutHeaders(json: string): string {
  return JSON.stringify(JSON.parse(json), (key, value: unknown) =>
    key === 'headers' ? undefined : value,
  );
}

function ownKeys(): string[] {
  return Object.keys(browser() ?? {}).filter((key) => key.startsWith(PREFIX));
}

/** A browser that blocks site data throws at the mere mention of localStorage. */
function browser(): Storage | null {
  try {
    return localStorage;
  } catch {
    return null;
  }
}
