import { type RefObject, useLayoutEffect } from 'react';

/** Where the end of the list was on the screen. It outlasts the view, which unmounts when left. */
let keptBottom = Infinity;

/** Comes back to where the list was, though what stands above it may have another height. */
export function useKeptScroll(list: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const bottom = (): number => list.current?.getBoundingClientRect().bottom ?? 0;
    window.scrollTo({ top: Math.max(window.scrollY + bottom() - keptBottom, 0) });
    const remember = (): void => {
      // At Back, the address changes and the page scrolls before this view learns that it is left.
      if (location.hash.startsWith('#history')) keptBottom = scrollY > 0 ? bottom() : Infinity;
    };
    window.addEventListener('scroll', remember);
    return () => window.removeEventListener('scroll', remember);
  }, [list]);
}
