import type { DOMAttributes } from 'react';

/** Every run is recorded, so a double click or a held Enter or Ctrl-Enter counts as one run. */
export const RUN_ONCE: DOMAttributes<HTMLElement> = {
  onClickCapture(event) {
    if (event.detail > 1 && isOnRunButton(event.target)) event.stopPropagation();
  },
  onKeyDownCapture(event) {
    const runs = event.ctrlKey || event.metaKey || isOnRunButton(event.target);
    if (!event.repeat || event.key !== 'Enter' || !runs) return;
    event.preventDefault();
    event.stopPropagation();
  },
};

function isOnRunButton(target: EventTarget): boolean {
  return target instanceof Element && target.closest('.graphiql-execute-button') !== null;
}
