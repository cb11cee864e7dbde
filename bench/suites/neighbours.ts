import { ok } from 'node:assert';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { MILLION_SQUARES, OVERSIZED_BODIES, SEARCH } from '../../test/support/neighbours.js';
import { duration } from '../harness/format.js';
import { append } from '../harness/histories.js';
import { interleave } from '../harness/measure.js';
import { ask, scratchFile, type Server, startKnightql } from '../harness/servers.js';
import { SMALL_QUERY, smallQuestion } from '../harness/small-query.js';
import { type Row, type Suite, within } from '../harness/suite.js';

const ROUNDS = { rounds: 3, warmUp: false };

/** Drops the response as it comes, so that this process is not what delays the small queries. */
function send({ url }: Server, body: Buffer): Promise<number | undefined> {
  const headers = { 'content-type': 'application/json', authorization: 'Bearer heavy' };
  return new Promise((resolve, reject) => {
    request(url, { method: 'POST', headers }, (response) =>
      response.resume().on('end', () => resolve(response.statusCode)),
    )
      .on('error', reject)
      .end(body);
  });
}

async function longestWaitDuring(light: Server, work: Promise<unknown>): Promise<number> {
  let [isWorking, longest] = [true, 0];
  const ended = work.finally(() => (isWorking = false));
  while (isWorking) {
    const sentAt = performance.now();
    await ask(light, SMALL_QUERY, smallQuestion());
    longest = Math.max(longest, performance.now() - sentAt);
    await sleep(10);
  }
  await ended;
  return longest;
}

export const neighbours: Suite = {
  name: 'neighbours',
  title: "A small query's longest wait beside another caller's heavy requests",
  async run() {
    const server = await startKnightql(await append(scratchFile(), 60_000), {
      KNIGHTQL_API_KEYS: 'heavy:auditor:heavy,light:client:light',
      NODE_OPTIONS: '--max-old-space-size=512',
    });
    const cases = [
      { work: '300 searches of 60,000 records', body: { query: SEARCH }, copies: 300, status: 200 },
      ...Object.entries(OVERSIZED_BODIES).map(([name, bodyOf]) => ({
        work: `A variable: ${name}`,
        body: bodyOf(),
        status: 400,
      })),
      { work: '1,000,000 path squares', body: { query: MILLION_SQUARES }, status: 200, ms: 1000 },
    ].map((one) => ({ copies: 1, ms: 500, ...one }));

    const rows: Row[] = [];
    for (const { work, body, copies, status, ms } of cases) {
      const bytes = Buffer.from(JSON.stringify(body));
      const sendAll = async () => {
        const statuses = await Promise.all(
          Array.from({ length: copies }, () => send(server, bytes)),
        );
        ok(
          statuses.every((got) => got === status),
          `${work} did not get status ${status}.`,
        );
      };
      const { wait } = await interleave(work, ROUNDS, {
        wait: () => longestWaitDuring({ ...server, secret: 'light' }, sendAll()),
      });
      const baseline = { baseline: 'The limit', baselineMeasured: duration(ms) };
      rows.push({ work, measured: duration(wait), ...baseline, ...within(1, wait / ms) });
    }
    await server.stop();
    return { rows };
  },
};
