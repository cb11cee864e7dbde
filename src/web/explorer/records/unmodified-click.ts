import type { MouseEvent } from 'react';

/** A click with a modifier key, such as Ctrl for a new tab, still follows the link. */
export function onUnmodifiedClick(act: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    act();
  };
}
