import type { DOMAttributes, MouseEvent } from 'react';
import { flushSync } from 'react-dom';
import { commitTypedText } from './typed-text';

const CONTROLS = 'a, button, summary, [type=radio], tbody';

/**
 * These handlers commit typed text at the click, and not at the blur that comes before it. A
 * browser blurs a field as the press begins. A commit then could move the page, so that the press
 * would end beside its button. A tap may not blur the field at all, so a button such as Last would
 * act on the previous question.
 */
export const COMMIT_ON_CLICK: DOMAttributes<HTMLElement> = {
  onMouseDown(event) {
    if (controlPressedFromField(event)) event.preventDefault();
  },
  onClickCapture(event) {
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
