import { expect } from 'vitest';
import type { Client } from './client.js';
import { runCommand } from './command.js';
import { expectWholeChain } from './oracles/chain.js';
import { until } from './until.js';

const MAX_REQUESTS = 50_000;

/** Keeps 16 requests in flight until stopped or disconnected, and notes every answer that came. */
export function startLoad(client: Client) {
  const answers = new Map<string, string>();
  const errorCodes = new Set<string>();
  let sent = 0;
  let stopped = false;

  const ended = Promise.all(
    Array.from({ length: 16 }, async () => {
      while (!stopped && sent < MAX_REQUESTS) {
        const document = `{ dialerCount(length: ${1 + (sent++ % 50)}) { computationId count } }`;
        const reply = await client.query(document).catch(() => undefined);
        if (reply === undefined) return;
        const answer = reply.data?.dialerCount;
        if (answer) answers.set(answer.computationId, answer.count);
        for (const error of reply.errors ?? []) errorCodes.add(error.extensions.code);
      }
    }),
  );

  return {
    answers,
    errorCodes,
    /** Resolves once `count` more answers have come. */
    async moreAnswers(count: number) {
      const target = answers.size + count;
      await until(() => answers.size >= target);
    },
    async stop() {
      stopped = true;
      await ended;
    },
  };
}

/** Checks that the chain is whole and holds each answer as sent. Returns the number of records. */
export async function expectAllRecorded(
  client: Pick<Client, 'lines'>,
  answers: Map<string, string>,
) {
  const lines = await client.lines();
  expectWholeChain(lines);
  const stored = new Map(
    lines.map((line) => JSON.parse(line)).map(({ entry, outcome }) => [entry.id, outcome.count]),
  );
  expect(stored.size).toBe(lines.length);
  expect([...answers].filter(([id, count]) => stored.get(id) !== count)).toEqual([]);
  return lines.length;
}

/** Checks that every record has its answer, and every answer its record. */
export async function expectExactlyRecorded(database: string, answers: Map<string, string>) {
  const { status, stdout } = await runCommand(['export', '--database', database]);
  const lines = async () => stdout.split('\n').slice(0, -1);
  expect([status, await expectAllRecorded({ lines }, answers)]).toEqual([0, answers.size]);
}

/** Returns the counts in these raw responses, by the ids of their records. */
export function answersIn(received: string) {
  const matches = received.matchAll(/"computationId":"([^"]+)","count":"(\d+)"/g);
  return new Map([...matches].map(([, id, count]) => [id!, count!]));
}

/** Checks that an outage stops every answer that needs storage, and that no record is lost. */
export async function expectOutageAndRecovery(
  server: Client,
  begin: () => unknown,
  end: () => unknown,
) {
  const health = async () => (await server.get('/healthz')).status;
  const load = startLoad(server);
  await load.moreAnswers(100);
  await begin();
  await until(() => load.errorCodes.size > 0);
  await load.stop();

  const refused = server.query('{ dialerCount(length: 1) { count } }');
  expect(await server.ask('{ __typename }')).toBe('Query');
  expect([(await refused).data, ...load.errorCodes]).toEqual([
    { dialerCount: null },
    'STORAGE_UNAVAILABLE',
  ]);
  expect([await health(), await health()]).toEqual([503, 503]);
  expect((await server.get('/livez')).status).toBe(200);

  await end();
  await until(async () => (await health()) === 200);
  const after = startLoad(server);
  await after.moreAnswers(100);
  await after.stop();
  expect([...after.errorCodes]).toEqual([]);
  await expectAllRecorded(server, new Map([...load.answers, ...after.answers]));
}
