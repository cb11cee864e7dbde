import type { FastifyInstance } from 'fastify';
import type { Database } from '../history/storage/database.js';
import { readHead } from '../history/storage/tables.js';

/** Healthy means able to record, since nothing is answered otherwise. */
export function registerHealth(app: FastifyInstance, database: Database): void {
  app.get('/healthz', async (_request, reply) => {
    await database.write(readHead);
    return reply.header('cache-control', 'no-store').send({ status: 'ok' });
  });
}
