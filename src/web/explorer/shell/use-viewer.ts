import { useQuery } from '@tanstack/react-query';
import { ask } from '../api/client';
import { apiKey } from '../api/key';
import { useStore } from '../store';
import { CheckKeyDocument, type CheckKeyQuery } from './generated';

/** Whom the server takes this page for. Undefined until it has said. */
export function useViewer(): CheckKeyQuery['viewer'] | undefined {
  return useQuery({
    queryKey: ['viewer', useStore(apiKey) ?? ''],
    queryFn: ({ signal }) => ask(CheckKeyDocument, {}, signal),
  }).data?.viewer;
}
