import { useLayoutEffect, useRef } from 'react';
import { useRoute } from '../shell/route';

/** Comes back to where the list was. The browser cannot: it scrolls while the view is still hidden. */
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
