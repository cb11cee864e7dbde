import { type RefObject, useLayoutEffect } from 'react';

/**
 * This is how far the list's bottom edge was from the top of the window, or Infinity if the page
 * was not scrolled. It is kept here because the History view unmounts when the user leaves it.
 */
let savedBottom = Infinity;

/** Scrolls back to where the list was, even if the content above it has changed height. */
export function useScrollRestoration(list: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const bottom = (): number => list.current?.getBoundingClientRect().bottom ?? 0;
    window.scrollTo({ top: Math.max(window.scrollY + bottom() - savedBottom, 0) });
    const remember = (): void => {
      // Back scrolls the page before this view unmounts, so a scroll at another address is ignored.
      if (location.hash.startsWith('#history')) savedBottom = scrollY > 0 ? bottom() : Infinity;
    };
    window.addEventListener('scroll', remember);
    return () => window.removeEventListener('scroll', remember);
  }, [list]);
}
