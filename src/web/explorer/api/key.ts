import { forgetKeyInOtherTabs, onKeyForgotten, savedKey, saveKey } from '../../saved-key';
import { createStore } from '../store';

/** Kept for this tab only, and never put in a link. */
export const apiKey = createStore(savedKey());

/** Why the page has no key though the server needs one. Null while nothing is wrong. */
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

/** Only the first refusal of the key in use opens the dialog, or a poll would undo Cancel. */
export function noteRefusal(key: string | null): void {
  if (key === apiKey.get() && keyProblem.get() === null)
    needKey(key === null ? 'missing' : 'refused');
}
