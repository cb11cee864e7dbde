import { expect, vi } from 'vitest';
import type { Client } from './client.js';
import { expectWholeChain } from './oracles/chain.js';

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
      await vi.waitUntil(() => answers.size >= target, { timeout: 30_000 });
    },
    async stop() {
      stopped = true;
      await ended;
    },
  };
}

/** The chain is whole, and holds each answer as it was sent. Returns the number of records. */
export async function expectAllRecorded(client: Client, answers: Map<string, string>) {
  const lines = await client.lines();
  expectWholeChain(lines);
  const stored = new Map(
    lines.map((line) => JSON.parse(line)).map(({ entry, outcome }) => [entry.id, outcome.count]),
  );
  expect(stored.size).toBe(lines.length);
  expect([...answers].filter(([id, count]) => stored.get(id) !== count)).toEqual([]);
  return lines.length;
}
