import { searchOf } from '../shell/router';
import { type Update, useViewState } from '../shell/use-view-state';
import { commitTypedText } from '../ui/typed-text';
import { historyLink, type HistoryState, parseHistoryLink } from './filter';

export function useHistoryState(): [HistoryState, Update<HistoryState>] {
  return useViewState('history', parseHistoryLink, historyLink);
}

/** Commits any typed filter and returns the state, for a handler that reads it without a change. */
export function currentHistoryState(): HistoryState {
  commitTypedText();
  return parseHistoryLink(searchOf('history'));
}
