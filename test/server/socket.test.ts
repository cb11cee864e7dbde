import { setTimeout as sleep } from 'node:timers/promises';
import { fastify } from 'fastify';
import { describe, expect, it, onTestFinished } from 'vitest';
import { withoutIdleTimeout } from '../../src/server/socket.js';

const SILENCE_MS = 1000;

/** The server works, and is then silent before it answers, as when it compresses a response. */
async function fetchAfter(workMs: number, silentMs: number): Promise<string> {
  const app = fastify({ connectionTimeout: SILENCE_MS, forceCloseConnections: true });
  onTestFinished(() => app.close());
  app.get('/', async (_request, reply) => {
    await withoutIdleTimeout(reply, sleep(workMs));
    return sleep(silentMs, 'answer');
  });
  return (await fetch(await app.listen({ host: '127.0.0.1', port: 0 }))).text();
}

describe('the limit on a silent connection', () => {
  it('does not count the time that the server worked', async () => {
    expect(await fetchAfter(0.8 * SILENCE_MS, 0.4 * SILENCE_MS)).toBe('answer');
  });

  it('applies again once long work has ended', async () => {
    await expect(fetchAfter(1.2 * SILENCE_MS, 1.5 * SILENCE_MS)).rejects.toThrow('fetch failed');
  });
});
