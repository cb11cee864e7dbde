import type { ReactElement } from 'react';
import { serverUrl } from '../../server-url';
import { CopyButton } from '../ui/copy-button';
import { sentenceCase } from '../ui/format';
import { KnightIcon } from '../ui/icons';
import { KeyButton } from './key-button';
import { type View, VIEWS } from './link';

interface Props {
  readonly current: View;
  readonly visited: Partial<Record<View, string>>;
}

export function Header({ current, visited }: Props): ReactElement {
  return (
    <header className="masthead">
      <h1>
        <KnightIcon />
        KnightQL
      </h1>
      <nav aria-label="Views">
        {VIEWS.map((view) => (
          <a
            key={view}
            href={visited[view] ? `#${view}?${visited[view]}` : `#${view}`}
            aria-current={view === current ? 'page' : undefined}
          >
            {sentenceCase(view)}
          </a>
        ))}
        <a href={serverUrl('graphql')}>Playground</a>
      </nav>
      <div className="row">
        <KeyButton />
        <CopyButton label="Copy link" text={() => location.href} />
      </div>
    </header>
  );
}
