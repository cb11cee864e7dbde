import type { ExecutionResult } from 'graphql';

interface GraphqlRequest {
  query: string;
  variables?: unknown;
  operationName?: string | null;
}

export async function fetcher(
  request: GraphqlRequest,
  options?: { headers?: Record<string, unknown> },
): Promise<ExecutionResult> {
  const headers = new Headers({
    accept: 'application/json',
    'content-type': 'application/json',
    'apollographql-client-name': 'playground',
  });
  for (const [name, value] of Object.entries(options?.headers ?? {})) {
    headers.set(name, String(value));
  }
  const body = JSON.stringify(request);
  const response = await fetch('/graphql', { method: 'POST', headers, body });
  return (await response.json()) as ExecutionResult;
}
