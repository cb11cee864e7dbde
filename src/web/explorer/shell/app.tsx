import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { apiKey } from '../api/key';
import { queryClient } from '../api/query-client';
import { useStore } from '../store';
import { CopyButton } from '../ui/copy-button';
import { COMMIT_ON_CLICK } from '../ui/commit-on-click';
import { Toast } from '../ui/toast';
import { KeyButton } from './key-button';
import { KeyDialog } from './key-dialog';
import type { View } from './link';
import { Masthead } from './masthead';
import { ViewContainer } from './view-container';
import { useRouter } from './router';

export function App(): ReactElement {
  const { view, searches } = useRouter();
  // Each link in the header returns to its view as the user left it.
  const lastLinkTo = (to: View): string => (searches[to] ? `#${to}?${searches[to]}` : `#${to}`);

  return (
    <QueryClientProvider client={queryClient}>
      <Masthead current={view} linkTo={lastLinkTo}>
        <KeyButton />
        <CopyButton label="Copy link" text={() => location.href} />
      </Masthead>

      {/* A change of API key remounts the view, so that no data of the old key stays on show. */}
      <main key={useStore(apiKey)} {...COMMIT_ON_CLICK}>
        <ViewContainer key={view} view={view} />
      </main>

      <KeyDialog />
      <Toast />
    </QueryClientProvider>
  );
}
