import { forgetKeyInOtherTabs, onKeyForgotten, savedKey, saveKey } from '../../saved-key';
import { createStore } from '../store';

/** The API key is kept for this tab only, and is never put in a link. */
export const apiKey = createStore(savedKey());

/** This says why the page must ask for a key. It is null while nothing is wrong. */
export const keyProblem = createStore<'missing' | 'refused' | null>(null);

export const isKeyDialogOpen = createStore(false);

export function acceptKey(key: string): void {
  saveKey(key);
  apiKey.set(key);
  keyProblem.set(null);
  isKeyDialogOpen.set(false);
}

/** Drops the key, if there is one, and asks for another. */
function needKey(reason: 'missing' | 'refused'): void {
  saveKey(null);
  keyProblem.set(reason);
  if (apiKey.get() !== null) apiKey.set(null);
  isKeyDialogOpen.set(true);
}

export function forgetKey(): void {
  forgetKeyInOtherTabs();
  needKey('missing');
}
onKeyForgotten(() => needKey('missing'));

/** Only a key's first 401 opens the dialog. Otherwise each poll would reopen it after Cancel. */
export function handleUnauthorized(key: string | null): void {
  if (key === apiKey.get() && keyProblem.get() === null)
    needKey(key === null ? 'missing' : 'refused');
}
