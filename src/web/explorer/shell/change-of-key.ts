import { apiKey, keyProblem } from '../api/key';
import { queryClient } from '../api/query-client';
import { attempts, forgetAttempts, submit } from '../api/questions';
import { openQuestions, startAfresh } from './router';

/** Clears all that was fetched with the old key. A key is always dropped before the next is set. */
export function onChangeOfKey(): void {
  // If a key has just been given, these were sent without one, and the server refused them.
  const waiting = openQuestions().filter(({ id }) => attempts.get().has(id));
  forgetAttempts(() => true);
  queryClient.clear();
  if (apiKey.get() !== null) waiting.forEach(submit);
  // Someone whose key has expired can go Back to their work.
  else startAfresh(keyProblem.get() === 'refused' ? 'pushState' : 'replaceState');
}
