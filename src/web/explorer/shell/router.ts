// The router holds the explorer's state: the open view, and each view's query string. A change
// takes effect here at once, and the address follows. If it waited for the hashchange event, the
// next gesture could build on stale state.
import { type Question, submit } from '../api/questions';
import { createStore, useStore } from '../store';
import { type View, VIEWS } from './link';
import { readView } from './view-questions';

export interface RouterState {
  readonly view: View;
  /** This holds the query string of each view that has been opened. */
  readonly searches: Partial<Record<View, string>>;
}

const router = createStore<RouterState>({ view: 'board', searches: {} });

/** This marks a browser history entry, so that Back or a reload can be told from a new link. */
const VISITED = 'visited';

export function startRouting(): void {
  const follow = (): void => followAddress(history.state !== VISITED);
  follow();
  window.addEventListener('hashchange', follow);
}

export function useRouter(): RouterState {
  return useStore(router);
}

/** Returns the open view's questions, or none if its link is partly unreadable. */
export function openQuestions(): Question[] {
  const { view } = router.get();
  const { unread, questions } = readView(view, searchOf(view));
  return unread.length > 0 ? [] : questions().filter((asked) => asked !== undefined);
}

export function searchOf(view: View): string {
  return router.get().searches[view] ?? '';
}

/** Navigates to the link and submits its questions. A view that is not open only stores it. */
export function changeView(link: string): void {
  const { view } = router.get();
  const next = withLink(router.get(), link);
  if (next.view === view) {
    location.hash = link;
    followAddress(true);
  } else router.set({ ...next, view });
}

/** Resets the open view to its defaults, and forgets the others. It submits no question. */
export function startAfresh(step: 'pushState' | 'replaceState'): void {
  const { view } = router.get();
  history[step](VISITED, '', `#${view}`);
  router.set({ view, searches: { [view]: '' } });
}

/** Reads the address. An edit or a link submits questions, unless the view is as it was left. */
function followAddress(isEditOrLink: boolean): void {
  const before = router.get();
  const after = withLink(before, location.hash);
  const { view } = after;
  if (history.state !== VISITED) history.replaceState(VISITED, '');
  router.set(after);
  if (isEditOrLink && after.searches[view] !== before.searches[view])
    openQuestions().forEach(submit);
}

function withLink(current: RouterState, link: string): RouterState {
  const [name, search = ''] = link.slice(1).split(/\?(.*)/s);
  const view = VIEWS.find((candidate) => candidate === name) ?? 'board';
  if (view === current.view && search === current.searches[view]) return current;
  return { view, searches: { ...current.searches, [view]: search } };
}
