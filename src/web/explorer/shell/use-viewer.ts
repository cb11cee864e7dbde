import { useQuery } from '@tanstack/react-query';
import { sendOperation } from '../api/client';
import { CheckKeyDocument, type CheckKeyQuery } from './generated';

/** Returns who the server takes the user to be, once it has answered. */
export function useViewer(): CheckKeyQuery['viewer'] | undefined {
  return useQuery({
    queryKey: ['viewer'],
    queryFn: ({ signal }) => sendOperation(CheckKeyDocument, {}, signal),
  }).data?.viewer;
}
