import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import type { RequestState } from './request-state';

export interface Action<Output, Input> extends RequestState {
  /** A pending run is aborted by the next run, or by unmounting. */
  readonly run: (input: Input) => void;
  readonly data: Output | undefined;
}

/** Runs work that the user starts, such as a replay or a download. */
export function useAction<Output, Input = void>(
  work: (signal: AbortSignal, input: Input) => Promise<Output>,
): Action<Output, Input> {
  const controller = useRef<AbortController>(undefined);
  useEffect(() => () => controller.current?.abort(), []);
  const mutation = useMutation({
    mutationFn: (input: Input) => {
      controller.current?.abort();
      controller.current = new AbortController();
      return work(controller.current.signal, input);
    },
  });
  const { mutate, isPending, error, data } = mutation;
  const retry = (): void => {
    if (!mutation.isIdle) mutate(mutation.variables);
  };
  return { run: mutate, retry, loading: isPending, error, data };
}
