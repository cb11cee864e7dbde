import type { ComponentProps, MouseEvent, ReactElement } from 'react';

interface Props extends ComponentProps<'button'> {
  /** Pressing it takes it off the page, so it hands the focus to the area around it. */
  readonly vanishes?: boolean;
}

/** A button that does not lose the keyboard's focus when it becomes disabled, as a plain one does. */
export function Button({ disabled, vanishes, onClick, ...props }: Props): ReactElement {
  const press = (event: MouseEvent<HTMLButtonElement>): void => {
    const area = vanishes ? event.currentTarget.closest('section') : null;
    area?.setAttribute('tabindex', '-1');
    area?.focus({ preventScroll: true });
    onClick?.(event);
  };
  return (
    <button
      type="button"
      aria-disabled={disabled}
      onClick={disabled ? undefined : press}
      {...props}
    />
  );
}
