import type { FastifyRequest } from 'fastify';

const OPTIONAL = ['operationName', 'variables', 'extensions'];

/** Many clients send "" for a parameter that they have no value for, which Apollo would refuse. */
export function dropEmptyParameters({ method, body, raw }: FastifyRequest): void {
  if (method === 'GET') raw.url = withoutEmpty(raw.url ?? '');
  else if (typeof body === 'object' && body !== null) {
    const parameters = body as Record<string, unknown>;
    for (const name of OPTIONAL) if (parameters[name] === '') parameters[name] = null;
  }
}

function withoutEmpty(url: string): string {
  const start = url.indexOf('?');
  if (start < 0) return url;
  const search = new URLSearchParams(url.slice(start));
  for (const name of OPTIONAL) search.delete(name, '');
  return `${url.slice(0, start)}?${search.toString()}`;
}
