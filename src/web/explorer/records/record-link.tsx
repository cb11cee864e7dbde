import type { ReactElement, ReactNode } from 'react';
import { historyLink, type HistoryState, useHistoryState } from './history-state';
import { onUnmodifiedClick } from './unmodified-click';

interface Props {
  /** Passing undefined closes the open record. */
  readonly record: HistoryState['record'];
  readonly children: ReactNode;
}

/** Links to a record within the History view. It keeps the filters, even one just typed. */
export function RecordLink({ record, children }: Props): ReactElement {
  const [state, update] = useHistoryState();
  return (
    <a
      href={historyLink({ ...state, record })}
      onClick={onUnmodifiedClick(() => update({ record }))}
    >
      {children}
    </a>
  );
}
