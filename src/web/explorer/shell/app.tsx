import { ApolloProvider, useReactiveVar } from '@apollo/client/react';
import { type ComponentType, type ReactElement, useMemo } from 'react';
import { createClient } from '../api/client';
import { apiKey } from '../api/key';
import { BoardView } from '../board/board-view';
import { DialerView } from '../dialer/dialer-view';
import { PuzzlesView } from '../puzzles/puzzles-view';
import { HistoryView } from '../records/history-view';
import { STEADY_CLICKS } from '../ui/steady-clicks';
import { Header } from './header';
import { KeyDialog } from './key-dialog';
import { type View, VIEWS } from './link';
import { Page } from './page';
import { useRoute } from './route';

const PAGES: Record<View, ComponentType> = {
  board: BoardView,
  dialer: DialerView,
  puzzles: PuzzlesView,
  history: HistoryOfKey,
};

export function App(): ReactElement {
  // Each key gets a client of its own. The views stay, and ask again through it.
  const client = useMemo(createClient, [useReactiveVar(apiKey)]);
  const { view, searches } = useRoute();

  return (
    <ApolloProvider client={client}>
      <Header current={view} visited={searches} />

      <main {...STEADY_CLICKS}>
        {VIEWS.filter((name) => searches[name] !== undefined).map((name) => {
          const Content = PAGES[name];
          return (
            <Page key={name} view={name}>
              <Content />
            </Page>
          );
        })}
      </main>

      <KeyDialog />
    </ApolloProvider>
  );
}

/** The records that one key has loaded must not stay on show under the next. */
function HistoryOfKey(): ReactElement {
  return <HistoryView key={useReactiveVar(apiKey)} />;
}
