import { forgetKeyInOtherTabs, onKeyForgotten, savedKey, saveKey } from '../../saved-key';
import { createStore } from '../store';

/** The API key is kept for this tab only, and is never put in a link. It is null if none is set. */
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

/**
 * Handles a 401 response to a request that was sent with `key`. Only the current key's first 401
 * opens the dialog, or each poll would reopen it after the user had cancelled it.
 */
export function handleUnauthorized(key: string | null): void {
  if (key === apiKey.get() && keyProblem.get() === null)
    dropKeyAndPrompt(key === null ? 'missing' : 'refused');
}
