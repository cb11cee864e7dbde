import type { ReactElement } from 'react';

export function UnreadNotice({ unread = [] }: { unread?: readonly string[] }): ReactElement | null {
  if (unread.length === 0) return null;
  return (
    <p role="alert" className="notice bad">
      This link cannot be read in full, so the question leaves out its {unread.join(' and its ')}.
    </p>
  );
}
