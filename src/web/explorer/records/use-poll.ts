import type { ErrorLike } from '@apollo/client';
import { useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { problemOf } from '../api/problem';
import type { Request } from '../api/request';

const PAUSE_MS = 3000;
/** A request that hangs would otherwise end the polling without a word. */
const PATIENCE_MS = 20_000;

/**
 * Repeats `work` while it is wanted and the tab is in view, starting at once, and at once again when
 * `nudges` changes. It never shows as loading, and a failure stays up until an attempt succeeds.
 */
export function usePoll(
  work: (signal: AbortSignal) => Promise<void>,
  isWanted: boolean,
  nudges: number,
): Request {
  const isActive = useSyncExternalStore(watchTab, () => !document.hidden) && isWanted;
  const [error, setError] = useState<ErrorLike>();
  const [retries, setRetries] = useState(0);
  const latestWork = useRef(work);
  useEffect(() => void (latestWork.current = work));

  useEffect(() => {
    if (!isActive) return undefined;
    let timer: ReturnType<typeof setTimeout>;
    let attempt: AbortController;
    const poll = (): void => {
      const { signal } = (attempt = new AbortController());
      const settle = (failure?: ErrorLike): void => {
        if (signal.aborted) return;
        attempt.abort();
        clearTimeout(timer);
        setError(failure);
        // Each refusal of the key would open its dialog again.
        if (failure && problemOf(failure).code === 'UNAUTHENTICATED') return;
        timer = setTimeout(poll, PAUSE_MS);
      };
      timer = setTimeout(() => settle(new Error('The server does not answer.')), PATIENCE_MS);
      latestWork.current(signal).then(() => settle(), settle);
    };
    poll();
    return () => {
      attempt.abort();
      clearTimeout(timer);
      setError(undefined);
    };
  }, [isActive, nudges, retries]);

  return { loading: false, error, retry: () => setRetries((count) => count + 1) };
}

function watchTab(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}
