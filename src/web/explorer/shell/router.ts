// The router holds the open view and each view's `search`. It stores a change at once, without
// waiting for the hashchange event, or the user's next action could build on stale state.
import { apiKey, keyProblem } from '../api/key';
import { queryClient } from '../api/query-client';
import { attempts, forgetAttempts, type Question, submit } from '../api/questions';
import { createStore, useStore } from '../store';
import { type View, VIEWS } from './link';
import { parseViewLink } from './view-questions';

interface RouterState {
  readonly view: View;
  /** Only the views that have been opened have an entry. */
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

function currentQuestions(): Question[] {
  const { view } = router.get();
  const { unread, questions } = parseViewLink(view, searchOf(view));
  return unread.length > 0 ? [] : questions().filter((asked) => asked !== undefined);
}

export function searchOf(view: View): string {
  return router.get().searches[view] ?? '';
}

/** Follows a link to the open view. A link to another view is only stored, for when that opens. */
export function changeView(link: string): void {
  const { view } = router.get();
  const next = withLink(router.get(), link);
  if (next.view === view) {
    location.hash = link;
    followAddress(true);
  } else router.set({ ...next, view });
}

/** One key never replaces another directly, so a key has just been either entered or dropped. */
function onChangeOfKey(): void {
  // If a key has just been entered, these questions were sent without one, and so were refused.
  const sentQuestions = currentQuestions().filter(({ id }) => attempts.get().has(id));
  forgetAttempts(() => true);
  queryClient.clear();
  if (apiKey.get() !== null) sentQuestions.forEach(submit);
  // If the server refused the key, which may only have expired, Back returns to the user's work.
  else resetViews(keyProblem.get() === 'refused' ? 'pushState' : 'replaceState');
}

function resetViews(historyMethod: 'pushState' | 'replaceState'): void {
  const { view } = router.get();
  history[historyMethod](VISITED, '', `#${view}`);
  router.set({ view, searches: { [view]: '' } });
}

function followAddress(isEditOrLink: boolean): void {
  const before = router.get();
  const after = withLink(before, location.hash);
  const { view } = after;
  if (history.state !== VISITED) history.replaceState(VISITED, '');
  router.set(after);
  if (isEditOrLink && after.searches[view] !== before.searches[view])
    currentQuestions().forEach(submit);
}

function withLink(current: RouterState, link: string): RouterState {
  const [name, search = ''] = link.slice(1).split(/\?(.*)/s);
  const view = VIEWS.find((candidate) => candidate === name) ?? 'board';
  if (view === current.view && search === current.searches[view]) return current;
  return { view, searches: { ...current.searches, [view]: search } };
}
