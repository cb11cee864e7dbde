import { useReactiveVar } from '@apollo/client/react';
import type { ReactElement } from 'react';
import { serverUrl } from '../../server-url';
import { apiKey, setApiKey } from '../api/key';
import { CopyButton } from '../ui/copy-button';
import { sentenceCase } from '../ui/format';
import { KnightIcon } from '../ui/icons';
import { type View, VIEWS } from './link';

interface Props {
  readonly current: View;
  readonly visited: Partial<Record<View, string>>;
}

export function Header({ current, visited }: Props): ReactElement {
  const hasKey = useReactiveVar(apiKey) !== null;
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
        {hasKey && <button onClick={() => setApiKey(null)}>Forget key</button>}
        <CopyButton label="Copy link" text={() => location.href} />
      </div>
    </header>
  );
}
