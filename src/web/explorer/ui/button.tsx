import { type ComponentProps, type MouseEvent, type ReactElement, useEffect, useRef } from 'react';
import { toast } from './toast';

interface Props extends Omit<ComponentProps<'button'>, 'disabled'> {
  /** Text says why, to a pointer that rests on it and to whoever presses it. */
  readonly disabled?: boolean | string;
  /**
   * It needs an answer that is on its way. A press acts once that comes, if the focus stays
   * and `value`, which tells apart the actions of a toggle, is the same.
   */
  readonly waiting?: boolean;
  /** Pressing it takes it off the page, so it hands the focus to the area around it. */
  readonly focusParentOnClick?: boolean;
  /** Each press would make a record, so a double click or a held key counts as one. */
  readonly once?: boolean;
}

/** A button that does not lose the keyboard's focus when it becomes disabled, as a plain one does. */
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
