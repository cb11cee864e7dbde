import { type RefObject, useLayoutEffect } from 'react';

/** The list's bottom edge was at this height. The value outlives the view, which unmounts. */
let savedBottom = Infinity;

/** Scrolls back to where the list was, even if the content above it has changed height. */
export function useScrollRestoration(list: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const bottom = (): number => list.current?.getBoundingClientRect().bottom ?? 0;
    window.scrollTo({ top: Math.max(window.scrollY + bottom() - savedBottom, 0) });
    const remember = (): void => {
      // At Back, the address changes and the page scrolls before this view learns that it is left.
      if (location.hash.startsWith('#history')) savedBottom = scrollY > 0 ? bottom() : Infinity;
    };
    window.addEventListener('scroll', remember);
    return () => window.removeEventListener('scroll', remember);
  }, [list]);
}
