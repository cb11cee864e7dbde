import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import type { RequestState } from './request-state';

export interface Action<Output, Input> extends RequestState {
  /** Gives up the attempt that is under way, if there is one, and so does unmounting. */
  readonly run: (input: Input) => void;
  /** Forgets the latest attempt. */
  readonly reset: () => void;
  /** Of the latest attempt, once it has succeeded. */
  readonly data: Output | undefined;
}

/** Work that the user starts, such as a replay or a download: a mutation that can be called off. */
export function useAction<Output, Input = void>(
  work: (signal: AbortSignal, input: Input) => Promise<Output>,
): Action<Output, Input> {
  const attempt = useRef<AbortController>(undefined);
  useEffect(() => () => attempt.current?.abort(), []);
  const mutation = useMutation({
    mutationFn: (input: Input) => {
      attempt.current?.abort();
      attempt.current = new AbortController();
      return work(attempt.current.signal, input);
    },
  });
  const { mutate, reset, isPending, error, data } = mutation;
  const retry = (): void => {
    if (!mutation.isIdle) mutate(mutation.variables);
  };
  return { run: mutate, reset, retry, loading: isPending, error, data };
}
