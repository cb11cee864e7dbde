import { apiKey, keyNeed } from '../api/key';
import { attempts, forget, submit } from '../api/questions';
import { openQuestions, startAfresh } from './route';

/** One key is always dropped before the next is given, and its questions and answers go with it. */
export function onChangeOfKey(): void {
  // If a key has just been given, these were sent without one, and the server refused them.
  const waiting = openQuestions().filter(({ id }) => attempts.get().has(id));
  forget(() => true);
  if (apiKey.get() !== null) waiting.forEach(submit);
  // Someone whose key has expired can go Back to their work.
  else startAfresh(keyNeed.get() === 'refused' ? 'pushState' : 'replaceState');
}
