// A draft is a tab that is not an example as it came. All windows save theirs to one list.
import { browserStorage } from '../browser-storage';
import { examples } from './examples';
import { mergeList } from './merge-list';
import { isSameOperation, type Operation, toOperation } from './operation';
import { objectsIn } from './parse-object';
import { PREFIX } from './storage';

const ITEM = `${PREFIX}drafts`;

/** Where version 1.0 left its tabs. */
const RELEASED_ITEM = `${PREFIX}tabState`;

/** Browsers store about five million characters, and one huge board must not crowd out the rest. */
const LONGEST_DRAFT = 1_000_000;

const local = browserStorage('localStorage');

/** This window's drafts, as it last saved them. */
let held = storedDrafts();

/** The examples, each with the variables that it was left with, and then the other drafts. */
export function restoredTabs(): Operation[] {
  const first = examples.map(
    (example) => held.find(({ query }) => query === example.query) ?? example,
  );
  return [...first, ...held.filter((draft) => !first.includes(draft))];
}

export function saveDrafts(tabs: readonly Operation[]): void {
  const drafts = tabs.filter(isDraft);
  if (areSame(drafts, held)) return;
  write(mergeList(storedDrafts(), held, drafts));
  held = drafts;
}

// Another window may edit or close its copy of a draft that is still open in this one.
window.addEventListener('storage', ({ key, newValue }) => {
  if (key !== ITEM || newValue === null) return;
  const stored = storedDrafts();
  const lost = held.filter((draft) => !stored.some((other) => isSameOperation(draft, other)));
  if (lost.length > 0) write([...stored, ...lost]);
});

function storedDrafts(): Operation[] {
  const json = local?.getItem(ITEM) ?? local?.getItem(RELEASED_ITEM) ?? '';
  return objectsIn(json, 'tabs').map(toOperation).filter(isDraft);
}

function write(tabs: readonly Operation[]): void {
  try {
    local?.setItem(ITEM, JSON.stringify({ tabs }));
  } catch {
    // The storage is full. The tabs still work, and the next edit tries again.
  }
}

function isDraft(tab: Operation): boolean {
  return (
    tab.query.trim() !== '' &&
    tab.query.length + tab.variables.length <= LONGEST_DRAFT &&
    !examples.some((example) => isSameOperation(example, tab))
  );
}

function areSame(a: readonly Operation[], b: readonly Operation[]): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
