import { makeVar } from '@apollo/client';
import { serverUrl } from '../../server-url';

/** Servers under different prefixes share an origin's storage, and must not get each other's key. */
const ITEM = `knightql:key:${serverUrl('')}`;

/** Kept for this tab only, and never put in a link. */
export const apiKey = makeVar<string | null>(storage()?.getItem(ITEM) ?? null);

/** Whether the server has answered 401 since the key last changed. */
export const isKeyNeeded = makeVar(false);

export function setApiKey(key: string | null): void {
  if (key === null) storage()?.removeItem(ITEM);
  else storage()?.setItem(ITEM, key);
  isKeyNeeded(false);
  apiKey(key);
}

export async function fetchWithKey(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const key = apiKey();
  const headers = new Headers(init?.headers);
  if (key !== null) headers.set('authorization', `Bearer ${key}`);
  const response = await fetch(url, { ...init, headers });
  if (response.status === 401 && key === apiKey()) isKeyNeeded(true);
  return response;
}

/** A browser that blocks site data throws at the mere mention of sessionStorage. */
function storage(): Storage | null {
  try {
    return sessionStorage;
  } catch {
    return null;
  }
}
