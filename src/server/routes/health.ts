import type { FastifyInstance } from 'fastify';
import type { HistoryWriter } from '../../history/write/writer.js';

/** Healthy means able to record, since nothing is answered otherwise. */
export function registerHealth(app: FastifyInstance, writer: HistoryWriter): void {
  app.get('/healthz', async (_request, reply) => {
    await writer.check();
    return reply.header('cache-control', 'no-store').send({ status: 'ok' });
  });
}
