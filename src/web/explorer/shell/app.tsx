import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { apiKey } from '../api/key';
import { queryClient } from '../api/query-client';
import { BoardView } from '../board/board-view';
import { boardLink, parseBoardLink } from '../board/model/link';
import { DialerView } from '../dialer/dialer-view';
import { dialerLink, parseDialerLink } from '../dialer/link';
import { parsePuzzlesLink, puzzlesLink } from '../puzzles/link';
import { PuzzlesView } from '../puzzles/puzzles-view';
import { HistoryView } from '../records/history-view';
import { useStore } from '../store';
import { STEADY_CLICKS } from '../ui/steady-clicks';
import { Toast } from '../ui/toast';
import { Header } from './header';
import { KeyDialog } from './key-dialog';
import type { View } from './link';
import { LinkGate } from './link-gate';
import { Page } from './page';
import { useRoute } from './route';

const PAGES: Record<View, ReactElement> = {
  board: (
    <LinkGate view="board" parseLink={parseBoardLink} makeLink={boardLink}>
      <BoardView />
    </LinkGate>
  ),
  dialer: (
    <LinkGate view="dialer" parseLink={parseDialerLink} makeLink={dialerLink}>
      <DialerView />
    </LinkGate>
  ),
  puzzles: (
    <LinkGate view="puzzles" parseLink={parsePuzzlesLink} makeLink={puzzlesLink}>
      <PuzzlesView />
    </LinkGate>
  ),
  history: <HistoryView />,
};

export function App(): ReactElement {
  const { view, searches } = useRoute();

  return (
    <QueryClientProvider client={queryClient}>
      <Header current={view} visited={searches} />

      {/* Nothing that was on show under one key stays under the next. */}
      <main key={useStore(apiKey)} {...STEADY_CLICKS}>
        <Page key={view} view={view}>
          {PAGES[view]}
        </Page>
      </main>

      <KeyDialog />
      <Toast />
    </QueryClientProvider>
  );
}
