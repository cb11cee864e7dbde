// The router holds the explorer's state: the open view, and each view's query string (its
// `search`). A change is stored at once, without waiting for the browser's hashchange event, or the
// user's next action could build on stale state.
import { apiKey, keyProblem } from '../api/key';
import { queryClient } from '../api/query-client';
import { attempts, forgetAttempts, type Question, submit } from '../api/questions';
import { createStore, useStore } from '../store';
import { type View, VIEWS } from './link';
import { parseViewLink } from './view-questions';

interface RouterState {
  readonly view: View;
  /** This holds the query string of each view that has been opened. */
  readonly searches: Partial<Record<View, string>>;
}

const router = createStore<RouterState>({ view: 'board', searches: {} });

/**
 * Each browser history entry gets this state once it has been shown. That tells Back, Forward and a
 * reload, which submit no questions, from a newly followed link, which does.
 */
const VISITED = 'visited';

export function startRouting(): void {
  const follow = (): void => followAddress(history.state !== VISITED);
  follow();
  window.addEventListener('hashchange', follow);
  apiKey.subscribe(onChangeOfKey);
}

export function useRouter(): RouterState {
  return useStore(router);
}

/** Returns the open view's questions, or none if its link is partly unreadable. */
function currentQuestions(): Question[] {
  const { view } = router.get();
  const { unread, questions } = parseViewLink(view, searchOf(view));
  return unread.length > 0 ? [] : questions().filter((asked) => asked !== undefined);
}

export function searchOf(view: View): string {
  return router.get().searches[view] ?? '';
}

/**
 * If the link is to the open view, this navigates there and submits its questions. A link to any
 * other view is only stored, as that view's state for when it is next opened.
 */
export function changeView(link: string): void {
  const { view } = router.get();
  const next = withLink(router.get(), link);
  if (next.view === view) {
    location.hash = link;
    followAddress(true);
  } else router.set({ ...next, view });
}

/**
 * Clears all that was fetched before the API key changed. One key never replaces another directly,
 * so either a key has just been entered, or one has just been dropped.
 */
function onChangeOfKey(): void {
  // If a key has just been entered, these questions were sent without one, and so were refused.
  const sentQuestions = currentQuestions().filter(({ id }) => attempts.get().has(id));
  forgetAttempts(() => true);
  queryClient.clear();
  if (apiKey.get() !== null) sentQuestions.forEach(submit);
  // If the server refused the key, which may only have expired, Back returns to the user's work.
  else resetViews(keyProblem.get() === 'refused' ? 'pushState' : 'replaceState');
}

/** Resets the open view to its defaults, and forgets the others. It submits no question. */
function resetViews(historyMethod: 'pushState' | 'replaceState'): void {
  const { view } = router.get();
  history[historyMethod](VISITED, '', `#${view}`);
  router.set({ view, searches: { [view]: '' } });
}

/**
 * Copies the address bar's link into the router. After an edit or a newly followed link, it also
 * submits the view's questions, unless the view's query string is unchanged.
 */
function followAddress(isEditOrLink: boolean): void {
  const before = router.get();
  const after = withLink(before, location.hash);
  const { view } = after;
  if (history.state !== VISITED) history.replaceState(VISITED, '');
  router.set(after);
  if (isEditOrLink && after.searches[view] !== before.searches[view])
    currentQuestions().forEach(submit);
}

/** Returns the state in which the link's view is open, with the link's query string. */
function withLink(current: RouterState, link: string): RouterState {
  const [name, search = ''] = link.slice(1).split(/\?(.*)/s);
  const view = VIEWS.find((candidate) => candidate === name) ?? 'board';
  if (view === current.view && search === current.searches[view]) return current;
  return { view, searches: { ...current.searches, [view]: search } };
}
