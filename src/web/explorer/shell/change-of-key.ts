import { apiKey, keyProblem } from '../api/key';
import { queryClient } from '../api/query-client';
import { attempts, forgetAttempts, submit } from '../api/questions';
import { currentQuestions, resetViews } from './router';

/**
 * Clears all that was fetched before the API key changed. One key never replaces another directly,
 * so either a key has just been entered, or one has just been dropped.
 */
export function onChangeOfKey(): void {
  // If a key has just been entered, these questions were sent without one, and so were refused.
  const sentQuestions = currentQuestions().filter(({ id }) => attempts.get().has(id));
  forgetAttempts(() => true);
  queryClient.clear();
  if (apiKey.get() !== null) sentQuestions.forEach(submit);
  // If the server refused the key, which may only have expired, Back returns to the user's work.
  else resetViews(keyProblem.get() === 'refused' ? 'pushState' : 'replaceState');
}
