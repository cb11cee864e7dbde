import { useQuery } from '@tanstack/react-query';
import { ask } from '../api/client';
import { CheckKeyDocument, type CheckKeyQuery } from './generated';

/** Whom the server takes this page for. Undefined until it has said. */
export function useViewer(): CheckKeyQuery['viewer'] | undefined {
  return useQuery({
    queryKey: ['viewer'],
    queryFn: ({ signal }) => ask(CheckKeyDocument, {}, signal),
  }).data?.viewer;
}
