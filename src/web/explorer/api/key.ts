import { forgetKeyInOtherTabs, onKeyForgotten, savedKey, saveKey } from '../../saved-key';
import { createStore } from '../store';

export const apiKey = createStore(savedKey());

/** This says why the page must ask for a key. */
export const keyProblem = createStore<'missing' | 'refused' | null>(null);

export const isKeyDialogOpen = createStore(false);

export function acceptKey(key: string): void {
  saveKey(key);
  apiKey.set(key);
  keyProblem.set(null);
  isKeyDialogOpen.set(false);
}

function dropKeyAndPrompt(reason: 'missing' | 'refused'): void {
  saveKey(null);
  keyProblem.set(reason);
  if (apiKey.get() !== null) apiKey.set(null);
  isKeyDialogOpen.set(true);
}

export function forgetKey(): void {
  forgetKeyInOtherTabs();
  dropKeyAndPrompt('missing');
}
onKeyForgotten(() => dropKeyAndPrompt('missing'));

/** Only the current key's first 401 opens the dialog, or polls would reopen it after a Cancel. */
export function handleUnauthorized(key: string | null): void {
  if (key === apiKey.get() && keyProblem.get() === null)
    dropKeyAndPrompt(key === null ? 'missing' : 'refused');
}
