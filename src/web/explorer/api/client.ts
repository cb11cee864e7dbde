import { serverUrl } from '../../server-url';
import { ApiError } from './error';
import { apiKey, handleUnauthorized } from './key';
import type { Operation } from './operation';

/** Throws on any GraphQL error, so a null in the data never stands for a field that failed. */
export async function sendOperation<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  signal: AbortSignal,
  key = apiKey.get(),
): Promise<Data> {
  const headers = {
    accept: 'application/graphql-response+json, application/json;q=0.9',
    'apollographql-client-name': 'explorer',
    'content-type': 'application/json',
  };
  const body = JSON.stringify({ ...operation, variables });
  const response = await fetchWithKey(
    serverUrl('graphql'),
    { method: 'POST', headers, body, signal },
    key,
  );
  const result = (await readJson(response)) as { data?: Data; errors?: unknown } | undefined;
  if (result?.errors) throw new ApiError(response.status, result);
  if (result?.data == null) throw new Error('The server’s answer cannot be read.');
  return result.data;
}

/** Throws unless the status is 2xx. */
export async function fetchWithKey(
  url: string,
  init: RequestInit,
  key = apiKey.get(),
): Promise<Response> {
  const headers = new Headers(init.headers);
  if (key !== null) headers.set('authorization', `Bearer ${key}`);
  const response = await fetch(url, { ...init, headers }).catch(throwConnectionError);
  if (response.ok) return response;
  if (response.status === 401) handleUnauthorized(key);
  throw new ApiError(response.status, await readJson(response));
}

function throwConnectionError(cause: unknown): never {
  const isTimeout = cause instanceof DOMException && cause.name === 'TimeoutError';
  throw new Error(`The server ${isTimeout ? 'does not answer' : 'cannot be reached'}.`, { cause });
}

/** Returns the parsed body, or undefined if the body is not JSON. */
function readJson(response: Response): Promise<unknown> {
  return response
    .json()
    .catch((error: unknown) =>
      error instanceof SyntaxError ? undefined : throwConnectionError(error),
    );
}
