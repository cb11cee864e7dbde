import { describe, expect, it } from 'vitest';
import { SLOW_FIELD } from '../support/operations.js';
import { spawnServer } from '../support/program.js';

describe('the log', () => {
  it('that cannot be written, as when SIGHUP means a closed terminal, cuts no answer', async () => {
    const server = await spawnServer({ under: ['sh', '-c', 'exec "$@" 2>/dev/full', 'sh'] });
    const answer = server.ask(`{ ${SLOW_FIELD} }`);
    await server.whenGauge('requests_in_flight', 1);
    server.child.kill('SIGHUP');
    expect(await answer).toEqual({ summary: expect.any(String) });
    expect((await server.exited).status).toBe(0);
  });
});
