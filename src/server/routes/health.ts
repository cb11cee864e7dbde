import type { FastifyInstance } from 'fastify';
import type { WriterThread } from '../../history/thread/writer-thread.js';

/** Healthy means able to record, since nothing is answered otherwise. */
export function registerHealth(app: FastifyInstance, writer: WriterThread): void {
  app.get('/healthz', async (_request, reply) => {
    await writer.check();
    return reply.header('cache-control', 'no-store').send({ status: 'ok' });
  });
}
