import type { GraphiQLProps } from 'graphiql';
import { type FormattedExecutionResult, Kind, parse } from 'graphql';
import { savedKey } from '../saved-key';
import { serverUrl } from '../server-url';
import { keyIn } from './key-header';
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

/** GraphiQL can cancel only an observable at Stop, so it is given one in place of a promise. */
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
  // GraphiQL asks for the schema before its Headers editor exists.
  const key = headers.has('authorization') ? keyIn(options?.headers ?? {}) : savedKey();
  if (key !== null) headers.set('authorization', `Bearer ${key}`);

  const body = JSON.stringify({ ...request, operationName: operationNameOf(request) });
  const init: RequestInit = { method: 'POST', headers, body, signal: options?.signal };
  try {
    const response = await fetch(serverUrl('graphql'), init);
    const result = parseObject(await response.text()) ?? {};
    if ('data' in result || 'errors' in result) return result;
    return failure(`The reply (HTTP ${response.status}) is not a complete GraphQL result.`);
  } catch {
    return failure('The server could not be reached, or its reply was cut off.');
  }
}

function failure(reason: string): FormattedExecutionResult {
  return { errors: [{ message: `${reason} The question may still have been recorded.` }] };
}

/** Just after an edit, GraphiQL still gives a name from the old text, so the new text decides. */
function operationNameOf({ query, operationName }: GraphqlRequest): string | undefined {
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
