import type { MouseEvent } from 'react';

/** Makes a link's click handler, which leaves a click for a new tab or window to the browser. */
export function onUnmodifiedClick(act: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    act();
  };
}
