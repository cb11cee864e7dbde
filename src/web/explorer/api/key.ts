import { makeVar } from '@apollo/client';
import { savedKey, saveKey } from '../../saved-key';
import { serverUrl } from '../../server-url';

/** Kept for this tab only, and never put in a link. */
export const apiKey = makeVar(savedKey());

/** Why the page has no key though the server needs one. Null while nothing is wrong. */
export const keyNeed = makeVar<'missing' | 'refused' | null>(null);

export const isKeyDialogOpen = makeVar(false);

export function acceptKey(key: string): void {
  saveKey(key);
  apiKey(key);
  keyNeed(null);
  isKeyDialogOpen(false);
}

/** Drops the key, if there is one, and asks for another. */
export function needKey(reason: 'missing' | 'refused'): void {
  saveKey(null);
  apiKey(null);
  keyNeed(reason);
  isKeyDialogOpen(true);
}

export async function fetchWithKey(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const key = apiKey();
  const headers = new Headers(init?.headers);
  if (key !== null) headers.set('authorization', `Bearer ${key}`);
  const response = await fetch(url, { ...init, headers });
  // Only the first refusal opens the dialog, or a view that polls would undo Cancel.
  if (response.status === 401 && key === apiKey() && keyNeed() === null) {
    needKey(key === null ? 'missing' : 'refused');
  }
  return response;
}

/** Asks the server, with a query that makes no record. */
export async function isKeyAccepted(key: string, signal: AbortSignal): Promise<boolean> {
  const response = await fetch(serverUrl('graphql'), {
    method: 'POST',
    headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
    body: JSON.stringify({ query: 'query CheckKey { __typename }', operationName: 'CheckKey' }),
    signal,
  });
  if (response.ok || response.status === 401) return response.ok;
  throw new Error(`The key could not be checked: the server answered ${response.status}.`);
}
