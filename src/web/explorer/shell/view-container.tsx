import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import { sentenceCase } from '../ui/format';
import type { View } from './link';
import { LinkGate } from './link-gate';
import { useRouter } from './router';
import { ViewBoundary } from './view-boundary';

interface Props {
  readonly view: View;
  readonly children: ReactNode;
}

export function ViewContainer({ view, children }: Props): ReactElement {
  const router = useRouter();
  const hasMoved = Object.keys(router.searches).length > 1;
  const search = router.searches[view] ?? '';
  const container = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    document.title = `${sentenceCase(view)} · KnightQL`;
    // History comes back to its own place.
    if (view !== 'history') window.scrollTo({ top: 0 });
    // A link that led here from another view has just gone with it.
    const isLost = hasMoved && document.activeElement === document.body;
    if (isLost) container.current?.focus({ preventScroll: true });
  }, [hasMoved, view]);
  return (
    <div ref={container} tabIndex={-1}>
      <ViewBoundary view={view} search={search}>
        <LinkGate view={view} search={search}>
          {children}
        </LinkGate>
      </ViewBoundary>
    </div>
  );
}
