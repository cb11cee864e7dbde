import type { GraphiQLProps } from 'graphiql';
import { type FormattedExecutionResult, Kind, parse } from 'graphql';
import { parseKey, savedKey } from '../saved-key';
import { serverUrl } from '../server-url';
import { parseObject } from './parse-object';

interface GraphqlRequest {
  query: string;
  variables?: unknown;
  operationName?: string | null;
}

interface Observer {
  next: (result: unknown) => void;
  error: (error: unknown) => void;
  complete: () => void;
}

/** This returns an observable, since GraphiQL's Stop button cannot cancel a promise. */
export const fetcher: GraphiQLProps['fetcher'] = (request, options) => ({
  subscribe(observer: unknown) {
    const { next, error, complete } = observer as Observer;
    const controller = new AbortController();
    void send(request, { ...options, signal: controller.signal }).then((result) => {
      if (controller.signal.aborted) return;
      next(result);
      complete();
    }, error);
    return { unsubscribe: () => controller.abort() };
  },
});

/** A network failure is returned as a GraphQL error, and is not thrown. */
export async function send(
  request: GraphqlRequest,
  options?: { headers?: Record<string, unknown>; signal?: AbortSignal },
): Promise<FormattedExecutionResult> {
  const headers = new Headers({
    accept: 'application/json',
    'content-type': 'application/json',
    'apollographql-client-name': 'playground',
  });
  for (const [name, value] of Object.entries(options?.headers ?? {})) {
    headers.set(name, String(value));
  }
  // The saved API key is the fallback, as GraphiQL asks for the schema before its editors exist.
  const key = headers.has('authorization') ? findKeyInHeaders(options?.headers ?? {}) : savedKey();
  if (key !== null) headers.set('authorization', `Bearer ${key}`);

  const body = JSON.stringify({ ...request, operationName: chooseOperationName(request) });
  const init: RequestInit = { method: 'POST', headers, body, signal: options?.signal };
  try {
    const response = await fetch(serverUrl('graphql'), init);
    const result = parseObject(await response.text()) ?? {};
    if ('data' in result || 'errors' in result) return result;
    return errorResult(`The reply (HTTP ${response.status}) is not a complete GraphQL result.`);
  } catch {
    return errorResult('The server could not be reached, or its reply was cut off.');
  }
}

export function findKeyInHeaders(headers: Record<string, unknown>): string | null {
  const [, value] = Object.entries(headers).find(([name]) => /^authorization$/i.test(name)) ?? [];
  return typeof value === 'string' ? parseKey(value) : null;
}

function errorResult(reason: string): FormattedExecutionResult {
  return { errors: [{ message: `${reason} The question may still have been recorded.` }] };
}

/** Just after an edit, GraphiQL may still request an operation name from the old text. */
function chooseOperationName({ query, operationName }: GraphqlRequest): string | undefined {
  try {
    const names = parse(query).definitions.flatMap((node) =>
      node.kind === Kind.OPERATION_DEFINITION ? [node.name?.value] : [],
    );
    return names.find((name) => name === operationName) ?? names[0];
  } catch {
    // The server will say what is wrong with the text.
    return undefined;
  }
}
