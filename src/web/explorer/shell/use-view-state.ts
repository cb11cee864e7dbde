import { useMemo } from 'react';
import { commitTypedText } from '../ui/typed-text';
import type { View } from './link';
import { changeView, searchOf, useRouter } from './router';

type Change<State> = Partial<State> | ((current: State) => Partial<State>);

/** Applies a change to the latest state, which may be newer than the one that was rendered. */
export type Update<State> = (change: Change<State>) => void;

/** Keeps a view's state in its link. */
export function useViewState<State>(
  view: View,
  parseLink: (search: string) => State,
  makeLink: (state: State) => string,
): [State, Update<State>] {
  const search = useRouter().searches[view] ?? '';
  const state = useMemo(() => parseLink(search), [parseLink, search]);
  const update: Update<State> = (change) => {
    commitTypedText();
    const current = searchOf(view) === search ? state : parseLink(searchOf(view));
    changeView(
      makeLink({ ...current, ...(typeof change === 'function' ? change(current) : change) }),
    );
  };
  return [state, update];
}
