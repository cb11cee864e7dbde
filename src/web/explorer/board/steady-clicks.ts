import type { DOMAttributes, MouseEvent } from 'react';

/**
 * Leaving a field commits it, which can move the page. A browser leaves it as the press begins, so
 * the button would be gone by the time the press ends. Within these handlers it waits for the click.
 */
export const STEADY_CLICKS: DOMAttributes<HTMLElement> = {
  onMouseDown: (event) => {
    if (controlPressedFromField(event)) event.preventDefault();
  },
  onClick: (event) => controlPressedFromField(event)?.focus({ preventScroll: true }),
};

function controlPressedFromField({ target }: MouseEvent): HTMLElement | null {
  return document.activeElement?.matches('.field input') && target instanceof Element
    ? target.closest<HTMLElement>('a, button, summary, [type=radio]')
    : null;
}
