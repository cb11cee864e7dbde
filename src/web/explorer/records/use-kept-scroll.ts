import { useLayoutEffect } from 'react';

/** The scroll position is kept here, since the view is unmounted when it is left. */
let top = 0;

/** Comes back to where the list was. The browser does that for Back, but not for a link. */
export function useKeptScroll(): void {
  useLayoutEffect(() => {
    window.scrollTo({ top });
    const remember = (): void => {
      // At Back, the address changes and the page scrolls before this view learns that it is left.
      if (location.hash.startsWith('#history')) top = window.scrollY;
    };
    window.addEventListener('scroll', remember);
    return () => window.removeEventListener('scroll', remember);
  }, []);
}
