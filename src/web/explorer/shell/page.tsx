import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import { sentenceCase } from '../ui/format';
import type { View } from './link';
import { useRoute } from './route';
import { ViewBoundary } from './view-boundary';

interface Props {
  readonly view: View;
  readonly children: ReactNode;
}

export function Page({ view, children }: Props): ReactElement {
  const route = useRoute();
  const isShown = route.view === view;
  const hasMoved = Object.keys(route.searches).length > 1;
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!isShown) return;
    document.title = `${sentenceCase(view)} · KnightQL`;
    // History comes back to its own place.
    if (view !== 'history') window.scrollTo({ top: 0 });
    // A link that led here from another view has just gone with it.
    const { activeElement, body } = document;
    const isLost = activeElement === body ? hasMoved : activeElement?.closest('[hidden]');
    if (isLost) page.current?.focus({ preventScroll: true });
  }, [isShown, hasMoved, view]);
  return (
    <div ref={page} tabIndex={-1} hidden={!isShown}>
      <ViewBoundary view={view} search={route.searches[view]}>
        {children}
      </ViewBoundary>
    </div>
  );
}
