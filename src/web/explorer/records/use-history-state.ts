import { searchOf } from '../shell/router';
import { type Update, useViewState } from '../shell/use-view-state';
import { commitTypedText } from '../ui/typed-text';
import { historyLink, type HistoryState, parseHistoryLink } from './filter';

export function useHistoryState(): [HistoryState, Update<HistoryState>] {
  return useViewState('history', parseHistoryLink, historyLink);
}

/** For a gesture that reads the state and does not change it. A half-typed filter counts. */
export function currentHistoryState(): HistoryState {
  commitTypedText();
  return parseHistoryLink(searchOf('history'));
}
