import { useApolloClient } from '@apollo/client/react';
import { useEffect, useState } from 'react';
import type { HistoryFilter } from '../api/generated';
import type { Request } from '../api/request';
import { useRoute } from '../shell/route';
import {
  type Growth,
  type Listing,
  PAGE_SIZE,
  readChanges,
  readListing,
  readOlder,
} from './listing';
import { useApiAction } from './use-api-action';
import { usePoll } from './use-poll';

interface ListingState {
  readonly listing: Listing | undefined;
  readonly reading: Request;
  readonly older: Request;
  readonly polling: Request;
  readonly refresh: () => void;
  readonly loadOlder: () => void;
}

/** For one filter: another needs another component. It looks for new records when `nudges` changes. */
export function useListing(filter: HistoryFilter, nudges: number): ListingState {
  const client = useApolloClient();
  const [listing, setListing] = useState<Listing>();
  const grow = (growth: Growth): void => setListing((current) => current && growth(current));

  const reading = useApiAction(async (api, size: number) => {
    const read = await readListing(api, filter, size);
    if (!api.signal.aborted) setListing(read);
  });
  const older = useApiAction(async (api) => {
    if (listing) grow(await readOlder(api, listing));
  });
  const polling = usePoll(
    async (signal) => {
      if (listing) grow(await readChanges({ client, signal }, listing));
    },
    useRoute().view === 'history' && listing !== undefined && !reading.loading && !reading.error,
    nudges,
  );
  useEffect(() => reading.run(PAGE_SIZE), []);

  // A refresh reads as many rows as were asked for, and so takes over a page that is on its way.
  const refresh = (): void => {
    const size = (listing?.rows.length ?? 0) + (older.loading ? PAGE_SIZE : 0);
    older.cancel();
    reading.run(Math.max(size, PAGE_SIZE));
  };
  return { listing, reading, older, polling, refresh, loadOlder: () => older.run() };
}
