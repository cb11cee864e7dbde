import type { FastifyInstance } from 'fastify';
import type { StorageProbe } from '../history/probe.js';

/** Healthy means able to record, since nothing is answered otherwise. */
export function registerHealth(app: FastifyInstance, probe: StorageProbe): void {
  app.get('/healthz', async (_request, reply) => {
    await probe.check();
    return reply.header('cache-control', 'no-store').send({ status: 'ok' });
  });
}
