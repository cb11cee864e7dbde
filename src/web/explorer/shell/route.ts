import { useSyncExternalStore } from 'react';

export const VIEWS = ['board', 'dialer', 'history'] as const;
export type View = (typeof VIEWS)[number];

export type Params = Record<string, string | number | null | undefined>;

export interface ViewProps {
  /** The view's whole state, as the query string in its link. */
  readonly search: string;
}

/** State lives in the fragment, which is never sent, so its length meets no limit of the server. */
export function linkTo(view: View, params: Params = {}): string {
  const given = Object.entries(params).filter(([, value]) => value != null && value !== '');
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return `#${view}${given.length === 0 ? '' : '?'}${search.toString().replaceAll('%2C', ',')}`;
}

export function navigate(link: string): void {
  location.hash = link;
}

export function useRoute(): { view: View; search: string } {
  const hash = useSyncExternalStore(onHashChange, () => location.hash);
  const [name, search = ''] = hash.slice(1).split('?');
  return { view: VIEWS.find((view) => view === name) ?? 'board', search };
}

function onHashChange(listener: () => void): () => void {
  window.addEventListener('hashchange', listener);
  return () => window.removeEventListener('hashchange', listener);
}
