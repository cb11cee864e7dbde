import { ApolloProvider, useReactiveVar } from '@apollo/client/react';
import { type ReactElement, useState } from 'react';
import { createClient } from '../api/client';
import { apiKey } from '../api/key';
import { BoardView } from '../board/board-view';
import { DialerView } from '../dialer/dialer-view';
import { HistoryView } from '../records/history-view';
import { Header } from './header';
import { KeyDialog } from './key-dialog';
import { useRoute, type View } from './route';

/** Each key starts afresh, with its own cache, since keys may see different records. */
export function App(): ReactElement {
  return <Session key={useReactiveVar(apiKey)} />;
}

function Session(): ReactElement {
  const [client] = useState(createClient);
  const { view, search } = useRoute();
  const [visited, setVisited] = useState<Partial<Record<View, string>>>({});
  if (visited[view] !== search) setVisited({ ...visited, [view]: search });

  // The solver views stay mounted, so that coming back to one asks and records nothing.
  return (
    <ApolloProvider client={client}>
      <Header current={view} visited={visited} />

      <main>
        <div hidden={view !== 'board'}>
          {visited.board !== undefined && <BoardView search={visited.board} />}
        </div>
        <div hidden={view !== 'dialer'}>
          {visited.dialer !== undefined && <DialerView search={visited.dialer} />}
        </div>
        {view === 'history' && <HistoryView search={search} />}
      </main>

      <KeyDialog />
    </ApolloProvider>
  );
}
