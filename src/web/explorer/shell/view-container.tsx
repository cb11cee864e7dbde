import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { BoardView } from '../board/board-view';
import { DialerView } from '../dialer/dialer-view';
import { PuzzlesView } from '../puzzles/puzzles-view';
import { HistoryView } from '../records/history-view';
import { sentenceCase } from '../ui/format';
import type { View } from './link';
import { LinkGate } from './link-gate';
import { useRouter } from './router';
import { ViewBoundary } from './view-boundary';

const VIEW_COMPONENTS = {
  board: BoardView,
  dialer: DialerView,
  puzzles: PuzzlesView,
  history: HistoryView,
};

export function ViewContainer({ view }: { view: View }): ReactElement {
  const OpenView = VIEW_COMPONENTS[view];
  const router = useRouter();
  const hasSwitchedView = Object.keys(router.searches).length > 1;
  const search = router.searches[view] ?? '';
  const container = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    document.title = `${sentenceCase(view)} · KnightQL`;
    // The History view restores its own scroll position.
    if (view !== 'history') window.scrollTo({ top: 0 });
    // The focus is lost if it was on a link in the view that has just unmounted.
    const isFocusLost = hasSwitchedView && document.activeElement === document.body;
    if (isFocusLost) container.current?.focus({ preventScroll: true });
  }, [hasSwitchedView, view]);
  return (
    <div ref={container} tabIndex={-1}>
      <ViewBoundary view={view} search={search}>
        <LinkGate view={view} search={search}>
          <OpenView />
        </LinkGate>
      </ViewBoundary>
    </div>
  );
}
