import { useQuery } from '@tanstack/react-query';
import { ask } from '../api/client';
import { CheckKeyDocument, type CheckKeyQuery } from './generated';

/** Returns the caller as the server identifies them, or undefined until it has answered. */
export function useViewer(): CheckKeyQuery['viewer'] | undefined {
  return useQuery({
    queryKey: ['viewer'],
    queryFn: ({ signal }) => ask(CheckKeyDocument, {}, signal),
  }).data?.viewer;
}
