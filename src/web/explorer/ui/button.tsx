import { type ComponentProps, type MouseEvent, type ReactElement, useEffect, useRef } from 'react';
import { toast } from './toast';

interface Props extends Omit<ComponentProps<'button'>, 'disabled'> {
  /** A string gives the reason, which is shown on hover and on a press. */
  readonly disabled?: boolean | string;
  /**
   * This is true while the button needs an answer that is loading. A press then acts when it
   * arrives, if the button still has the focus and the same `value` (a toggle's current action).
   */
  readonly waiting?: boolean;
  /** Set this if a click removes the button. The focus then moves to the enclosing section. */
  readonly focusParentOnClick?: boolean;
  /** Set this if each press makes a record. A double click or a held key then counts as one. */
  readonly once?: boolean;
}

/** Unlike a native button, this one keeps the keyboard's focus when it becomes disabled. */
export function Button(props: Props): ReactElement {
  const { disabled, waiting, focusParentOnClick, once, onClick, ...attributes } = props;
  const reason = typeof disabled === 'string' && !waiting ? disabled : undefined;

  const pressedEarly = useRef<{ button: HTMLButtonElement; value: string }>(undefined);
  useEffect(() => {
    if (waiting) return;
    const { button, value } = pressedEarly.current ?? {};
    pressedEarly.current = undefined;
    if (button === document.activeElement && button.value === value) button.click();
  }, [waiting]);

  const press = (event: MouseEvent<HTMLButtonElement>): void => {
    if (once && event.detail > 1) return;
    if (waiting) {
      pressedEarly.current = { button: event.currentTarget, value: event.currentTarget.value };
      // Safari gives a pressed button no focus.
      event.currentTarget.focus({ preventScroll: true });
    } else if (reason) toast(reason);
    else if (!disabled) {
      const area = focusParentOnClick
        ? event.currentTarget.closest<HTMLElement>('section, main > div')
        : null;
      area?.setAttribute('tabindex', '-1');
      area?.focus({ preventScroll: true });
      onClick?.(event);
    }
  };
  return (
    <button
      type="button"
      aria-disabled={Boolean(disabled) || waiting}
      title={waiting ? 'It needs the answer first.' : reason}
      onClick={press}
      onKeyDown={(event) => {
        if (once && event.repeat && event.key === 'Enter') event.preventDefault();
      }}
      {...attributes}
    />
  );
}
