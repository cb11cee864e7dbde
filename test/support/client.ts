import { expect } from 'vitest';
import { until } from './until.js';

export interface Reply {
  data?: any;
  errors?: any[];
  status: number;
  headers: Headers;
}

export type Client = ReturnType<typeof clientFor>;

/** Returns a test client for a server. Its `records` and `lines` start at `minSequence`. */
export function clientFor(
  url: string,
  defaultHeaders: Record<string, string> = {},
  minSequence?: number,
) {
  async function post(body: unknown, headers: Record<string, string> = {}): Promise<Reply> {
    const response = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        accept: 'application/graphql-response+json',
        ...defaultHeaders,
        ...headers,
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return {
      ...((await response.json()) as object),
      status: response.status,
      headers: response.headers,
    };
  }

  const query = (document: string, variables?: unknown, headers?: Record<string, string>) =>
    post({ query: document, variables }, headers);

  /** Returns the value of the one root field, which must come without errors. */
  async function ask(document: string, variables?: unknown, headers?: Record<string, string>) {
    const { data, errors } = await query(document, variables, headers);
    expect(errors).toBeUndefined();
    return Object.values(data)[0] as any;
  }

  /** Expects exactly one error, and returns its message and extensions. */
  async function refusal(document: string, variables?: unknown) {
    const { errors } = await query(document, variables);
    expect(errors ?? [], document.slice(0, 200)).toHaveLength(1);
    return { message: errors![0].message, ...errors![0].extensions };
  }

  /** Returns the given fields of every record, oldest first. */
  async function records(fields: string) {
    const nodes: any[] = [];
    for (let before = null, more = true; more;) {
      const { edges, pageInfo }: any = await ask(
        `query ($before: String, $minSequence: Int) {
          history(last: 100, before: $before, filter: { minSequence: $minSequence }) {
            edges { node { ${fields} } }
            pageInfo { hasPreviousPage startCursor }
          }
        }`,
        { before, minSequence },
      );
      nodes.push(...edges.map((edge: any) => edge.node).reverse());
      [before, more] = [pageInfo.startCursor, pageInfo.hasPreviousPage];
    }
    return nodes;
  }

  /** Returns every record's line, oldest first. */
  const lines = async (): Promise<string[]> => (await records('record')).map((node) => node.record);

  const get = (path: string, headers: Record<string, string> = {}) =>
    fetch(url + path, { headers: { ...defaultHeaders, ...headers } });

  /** Resolves once a gauge of /metrics has this value, or one that passes this test. */
  async function whenGauge(name: string, wanted: number | ((value: number) => boolean)) {
    const pattern = new RegExp(`^knightql_${name} (\\d+)`, 'm');
    await until(async () => {
      const value = Number(pattern.exec(await (await get('/metrics')).text())![1]);
      return typeof wanted === 'number' ? value === wanted : wanted(value);
    });
  }

  return { url, whenGauge, get, post, query, ask, refusal, records, lines };
}

export const bearer = (secret: string) => ({ authorization: `Bearer ${secret}` });

export { aliased } from './aliased.js';
