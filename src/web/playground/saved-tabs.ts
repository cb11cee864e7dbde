// Each query tab is its own item in local storage, which all browser windows share. A window writes
// only the tabs that its user edits or closes, so it never undoes another window's changes.
import type { TabsState } from '@graphiql/react';
import { browserStorage } from '../browser-storage';
import { examples } from './examples';
import { isBlank, isSameOperation, type Operation, toOperation } from './operation';
import { parseObjectList, parseObject } from './parse-object';

interface SavedTab extends Operation {
  id: string;
  createdAt: number;
}

const TAB_PREFIX = 'graphiql:tab:';
const OPEN_TAB_ITEM = 'knightql:open-tab';

/** Earlier releases kept all tabs in a single item, under one of these names (newest first). */
const OLD_ITEMS = ['graphiql:drafts', 'graphiql:tabState'];

/** A longer tab is not saved, since a browser stores only about five million characters in all. */
const MAX_TAB_CHARS = 1_000_000;

const local = browserStorage('localStorage');
const session = browserStorage('sessionStorage');

migrateOldTabs();

/** These are this window's tabs, as it last read or saved them. */
let knownTabs = withFirstExample(readTabs());

export const initialTabs: readonly SavedTab[] = knownTabs;
export const initialOpenTab =
  knownTabs.find(({ id }) => id === session?.getItem(OPEN_TAB_ITEM)) ?? knownTabs[0];

export function saveTabs({ tabs, activeTabIndex }: TabsState): void {
  const closed = knownTabs.filter(({ id }) => !tabs.some((tab) => tab.id === id));
  for (const { id } of closed) local?.removeItem(TAB_PREFIX + id);

  knownTabs = tabs.map(({ id, ...text }) => {
    const before = knownTabs.find((tab) => tab.id === id);
    const tab = { id, createdAt: before?.createdAt ?? Date.now(), ...toOperation(text) };
    if (before === undefined || !isSameOperation(before, tab)) writeTab(tab);
    return tab;
  });
  write(session, OPEN_TAB_ITEM, tabs[activeTabIndex]?.id ?? '');
}

function readTabs(): SavedTab[] {
  const items = Object.keys(local ?? {}).filter((item) => item.startsWith(TAB_PREFIX));
  const tabs = items.map((item) => {
    const stored = parseObject(local?.getItem(item) ?? '') ?? {};
    const id = item.slice(TAB_PREFIX.length);
    return { id, createdAt: Number(stored.createdAt), ...toOperation(stored) };
  });
  return tabs.sort((a, b) => a.createdAt - b.createdAt);
}

function writeTab({ id, ...tab }: SavedTab): void {
  const isKept = !isBlank(tab) && tab.query.length + tab.variables.length <= MAX_TAB_CHARS;
  if (isKept) write(local, TAB_PREFIX + id, JSON.stringify(tab));
  else local?.removeItem(TAB_PREFIX + id);
}

function write(storage: Storage | null, item: string, value: string): void {
  try {
    storage?.setItem(item, value);
  } catch {
    // The storage is full. The tab still works, and its next edit tries again.
  }
}

/** Adds a tab for the first example, unless one holds it. It is saved only once it is edited. */
function withFirstExample(tabs: SavedTab[]): SavedTab[] {
  const first = newTab(toOperation(examples[0]), Date.now());
  return tabs.some((tab) => isSameOperation(tab, first)) ? tabs : [first, ...tabs];
}

function migrateOldTabs(): void {
  const json = OLD_ITEMS.map((item) => local?.getItem(item)).find(Boolean) ?? '';
  // The old items are removed first, because the storage may have no room for two copies.
  for (const item of OLD_ITEMS) local?.removeItem(item);
  const seen: Operation[] = [...examples];
  for (const operation of parseObjectList(json, 'tabs').map(toOperation)) {
    if (seen.some((other) => isSameOperation(other, operation))) continue;
    seen.push(operation);
    // A small number in place of the time keeps these tabs in order, ahead of all newer ones.
    writeTab(newTab(operation, seen.length));
  }
}

function newTab(operation: Operation, createdAt: number): SavedTab {
  // crypto.randomUUID is missing from pages that are served over plain HTTP.
  return { id: Math.random().toString(36).slice(2), createdAt, ...operation };
}
