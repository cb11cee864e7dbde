import { type RefObject, useLayoutEffect, useRef } from 'react';
import type { HistoryState } from './history-state';

/**
 * Returns a ref for the record list. When the open record closes, the keyboard focus goes back to
 * that record's row, or to the list if the row is gone.
 */
export function useFocusReturn(record: HistoryState['record']): RefObject<HTMLElement | null> {
  const list = useRef<HTMLElement>(null);
  const opened = useRef<{ row: HTMLElement | null | undefined }>(undefined);
  useLayoutEffect(() => {
    if (record !== undefined) {
      opened.current = { row: list.current?.querySelector<HTMLElement>('[aria-current=true] a') };
      return;
    }
    if (opened.current && document.activeElement === document.body) {
      const { row } = opened.current;
      (row?.isConnected ? row : list.current)?.focus({ preventScroll: true });
    }
    opened.current = undefined;
  }, [record]);
  return list;
}
