import { searchOf } from '../shell/router';
import { type Update, useViewState } from '../shell/use-view-state';
import { commitTypedText } from '../ui/typed-text';
import { historyLink, type HistoryState, parseHistoryLink } from './history-state';

export function useHistoryState(): [HistoryState, Update<HistoryState>] {
  return useViewState('history', parseHistoryLink, historyLink);
}

/**
 * Returns the latest state, including a filter that is still being typed. It is for an event
 * handler that reads the state without updating it.
 */
export function currentHistoryState(): HistoryState {
  commitTypedText();
  return parseHistoryLink(searchOf('history'));
}
