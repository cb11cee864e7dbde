import type { MouseEvent } from 'react';
import { flushSync } from 'react-dom';
import { commitDraft } from './draft';

/**
 * A view's `onClickCapture`. A tap does not always blur a field, so this commits what was typed and
 * renders it before the click arrives. A button such as Last then acts on the new question, or is
 * disabled by it.
 */
export function commitBeforeClick(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest('button')) flushSync(commitDraft);
}
