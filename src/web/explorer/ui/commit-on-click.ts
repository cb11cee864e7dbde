import type { DOMAttributes, MouseEvent } from 'react';
import { flushSync } from 'react-dom';
import { commitTypedText } from './typed-text';

const CONTROLS = 'a, button, summary, [type=radio], tbody';

/**
 * These handlers commit a field's typed text when a control is clicked. A blur is not enough:
 * - A mouse blurs the field as the press begins. A commit then could shift the layout, and the
 *   press would end beside its button.
 * - A tap may not blur the field at all, so the button would act on the field's old value.
 */
export const COMMIT_ON_CLICK: DOMAttributes<HTMLElement> = {
  onMouseDown(event) {
    // This keeps the focus in the field, so that there is no blur before the click.
    if (controlPressedFromField(event)) event.preventDefault();
  },
  onClickCapture(event) {
    // The page is rendered at once, so that the button's own handler sees the new value.
    if (controlOf(event)?.matches('button')) flushSync(commitTypedText);
  },
  onClick(event) {
    controlPressedFromField(event)?.focus({ preventScroll: true });
    if (controlOf(event)) commitTypedText();
  },
};

function controlOf({ target }: MouseEvent): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(CONTROLS) : null;
}

function controlPressedFromField(event: MouseEvent): HTMLElement | null {
  return document.activeElement?.matches('.field input') ? controlOf(event) : null;
}
