import type { ReactElement } from 'react';

export function KnightIcon(): ReactElement {
  return (
    <svg viewBox="0 0 32 32" aria-hidden="true" className="icon">
      <path d="M10 24c0-4.5 4.5-6 5.5-10.5L10 17l-3.5-3L13 7V3.5L17 6c6.5 1 8.5 8 7.5 18zM8.5 25.5h17.5V28H8.5z" />
    </svg>
  );
}

export function FlagIcon(): ReactElement {
  return (
    <svg viewBox="0 0 32 32" aria-hidden="true" className="icon">
      <path d="M9 5h2.5v1H26l-4 5.5 4 5.5H11.5v10H9z" />
    </svg>
  );
}
