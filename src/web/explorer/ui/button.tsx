import { type ComponentProps, type MouseEvent, type ReactElement, useEffect, useRef } from 'react';
import { toast } from './toast';

interface Props extends Omit<ComponentProps<'button'>, 'disabled'> {
  /** A string disables the button and says why. It is shown on hover and on a press. */
  readonly disabled?: boolean | string;
  /**
   * While this is set, a press is put off. The press is dropped if the button loses the focus or
   * changes its `value` in the meantime, as when Play becomes Pause.
   */
  readonly waiting?: boolean;
  /** Set this if a click removes the button. The focus then moves to the enclosing section. */
  readonly focusParentOnClick?: boolean;
  /** Counts a double click or a held Enter as one press, so that no request is recorded twice. */
  readonly ignoreRepeats?: boolean;
}

/** Unlike a native button, this one keeps the keyboard's focus when it becomes disabled. */
export function Button(props: Props): ReactElement {
  const { disabled, waiting, focusParentOnClick, ignoreRepeats, onClick, ...attributes } = props;
  const reason = typeof disabled === 'string' && !waiting ? disabled : undefined;

  const deferredPress = useRef<{ button: HTMLButtonElement; value: string }>(undefined);
  useEffect(() => {
    if (waiting) return;
    const { button, value } = deferredPress.current ?? {};
    deferredPress.current = undefined;
    if (button === document.activeElement && button.value === value) button.click();
  }, [waiting]);

  const press = (event: MouseEvent<HTMLButtonElement>): void => {
    if (ignoreRepeats && event.detail > 1) return;
    if (waiting) {
      deferredPress.current = { button: event.currentTarget, value: event.currentTarget.value };
      // Safari does not focus a pressed button, and the deferred press needs the focus.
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
      title={waiting ? 'Waiting for the answer.' : reason}
      onClick={press}
      onKeyDown={(event) => {
        if (ignoreRepeats && event.repeat && event.key === 'Enter') event.preventDefault();
      }}
      {...attributes}
    />
  );
}
