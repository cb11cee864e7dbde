import type { ReactElement, ReactNode } from 'react';
import { serverUrl } from '../../server-url';
import { sentenceCase } from '../ui/format';
import { KnightIcon } from '../ui/icons';
import { type View, VIEWS } from './link';

interface Props {
  /** This is the open view, or undefined on the playground's page. */
  readonly current?: View;
  readonly linkTo: (view: View) => string;
  readonly children: ReactNode;
}

export function Masthead({ current, linkTo, children }: Props): ReactElement {
  return (
    <header className="masthead">
      <h1 className="brand">
        <KnightIcon />
        KnightQL
      </h1>
      <nav aria-label="Views">
        {VIEWS.map((view) => (
          <a key={view} href={linkTo(view)} aria-current={view === current ? 'page' : undefined}>
            {sentenceCase(view)}
          </a>
        ))}
        <a href={current && serverUrl('graphql')} aria-current={current ? undefined : 'page'}>
          Playground
        </a>
      </nav>
      <div className="row">{children}</div>
    </header>
  );
}
