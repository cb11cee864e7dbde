import { useLayoutEffect, useRef } from 'react';
import { useRoute } from '../shell/route';

/** Comes back to where the list was. The browser does that for Back, but not for a link. */
export function useKeptScroll(): void {
  const isShown = useRoute().view === 'history';
  const top = useRef(0);
  useLayoutEffect(() => {
    if (!isShown) return undefined;
    window.scrollTo({ top: top.current });
    const remember = (): void => {
      // At Back, the address changes and the page scrolls before this view learns that it is left.
      if (location.hash.startsWith('#history')) top.current = window.scrollY;
    };
    window.addEventListener('scroll', remember);
    return () => window.removeEventListener('scroll', remember);
  }, [isShown]);
}
