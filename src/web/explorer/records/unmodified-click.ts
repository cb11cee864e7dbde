import type { MouseEvent } from 'react';

/**
 * Makes a link's click handler, which calls `act` instead of following the link. A click with a
 * modifier key, such as Ctrl for a new tab, is left to the browser.
 */
export function onUnmodifiedClick(act: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    act();
  };
}
