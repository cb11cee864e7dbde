import { type ReactElement, useState } from 'react';
import { serverUrl } from '../../server-url';
import type { Operation } from '../api/operation';
import { CopyButton } from './copy-button';

const MAX_SHOWN_CHARS = 4000;

interface Props {
  readonly title?: string;
  readonly document: Operation;
  readonly variables: object;
}

/** The panel's text is made only while it is open, since the variables may be megabytes. */
export function OperationPanel({ title = 'GraphQL', ...operation }: Props): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details className="operation" onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <OperationText {...operation} />}
    </details>
  );
}

function OperationText({ document: { query }, variables }: Props): ReactElement {
  const json = JSON.stringify(variables, null, 2);
  const fragment = new URLSearchParams({ query, variables: json }).toString();
  return (
    <div className="stack">
      <div className="row">
        <CopyButton label="Copy query" text={() => query} />
        <CopyButton label="Copy variables" text={() => json} />
        <a
          className="button"
          href={serverUrl(`graphql#${fragment}`)}
          target="_blank"
          // A tab with an opener gets a copy of its session storage, and so the API key.
          rel="opener"
        >
          Open in playground
        </a>
      </div>
      <pre tabIndex={0}>{query}</pre>
      <pre tabIndex={0}>
        {json.length > MAX_SHOWN_CHARS ? `${json.slice(0, MAX_SHOWN_CHARS)}…` : json}
      </pre>
    </div>
  );
}
