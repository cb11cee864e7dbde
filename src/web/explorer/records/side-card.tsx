import type { PropsWithChildren, ReactElement } from 'react';
import { useMedia } from '../ui/use-media';

/** This card sits beside the list on a wide screen, and is collapsed above it on a narrow one. */
export function SideCard({ title, children }: PropsWithChildren<{ title: string }>): ReactElement {
  return (
    <section className="card tool" aria-label={title}>
      <details open={useMedia('(min-width: 1001px)')}>
        <summary>
          <h2>{title}</h2>
        </summary>
        <div className="stack">{children}</div>
      </details>
    </section>
  );
}
