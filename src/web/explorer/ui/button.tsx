import type { ComponentProps, ReactElement } from 'react';

/** A button that keeps the keyboard's focus when it becomes disabled, as a plain one does not. */
export function Button({ disabled, onClick, ...props }: ComponentProps<'button'>): ReactElement {
  return (
    <button
      type="button"
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
      {...props}
    />
  );
}
