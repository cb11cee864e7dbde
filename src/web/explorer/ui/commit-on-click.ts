import type { DOMAttributes, MouseEvent } from 'react';
import { flushSync } from 'react-dom';
import { commitTypedText } from './typed-text';

const CONTROLS = 'a, button, summary, [type=radio], tbody';

/**
 * Within these handlers, typed text is committed when a press ends in its click.
 *
 * A browser leaves a field as the press begins. Committing then can move the page, so that the
 * press ends beside its button. And a tap may not leave the field at all, so that a button such as
 * Last would act on the question from before.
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
