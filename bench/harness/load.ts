import { ok } from 'node:assert';
import autocannon from 'autocannon';
import { ask, type Server } from './servers.js';
import { ONE_FIELD, type Workload } from './workloads.js';

const CONNECTIONS = 64;

/** Both figures count answers, not requests. A request has one answer for each field. */
export interface Load {
  readonly answered: number;
  readonly perSecond: number;
}

/** Sends small queries on 64 connections, split evenly among the servers. All must succeed. */
export async function load(
  servers: readonly Server[],
  extent: { duration: number } | { amount: number },
  workload: Workload = ONE_FIELD,
): Promise<Load> {
  let answered = 0;
  const startedAt = performance.now();
  const results = await Promise.all(
    servers.map(({ url }) =>
      autocannon({
        url,
        connections: CONNECTIONS / servers.length,
        ...extent,
        sampleInt: 50,
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        requests: [
          {
            setupRequest: (request) => ({
              ...request,
              headers: { ...request.headers, ...workload.headers?.() },
              body: JSON.stringify(workload.request()),
            }),
          },
        ],
        verifyBody: (body) =>
          String(body).startsWith('{"data":{') && (answered += workload.fields) > 0,
      }),
    ),
  );
  const seconds = (performance.now() - startedAt) / 1000;
  const failures = results.reduce((sum, result) => sum + result.errors + result.mismatches, 0);
  ok(failures === 0, `${failures} requests failed.`);
  return { answered, perSecond: answered / seconds };
}

export async function recordCount(server: Server): Promise<number> {
  const query = '{ history { totalCount } }';
  return (await ask<{ history: { totalCount: number } }>(server, query)).history.totalCount;
}
