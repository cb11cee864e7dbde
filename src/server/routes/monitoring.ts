import type { FastifyInstance, FastifyReply } from 'fastify';
import { requireRole } from '../../admission/caller.js';
import type { HistoryWriter } from '../../history/write/writer.js';
import type { Authenticator } from '../authenticator.js';
import type { Metrics } from '../metrics.js';

/** Serves the health probes and the metrics. They skip admission, so they work in an overload. */
export function registerMonitoring(
  app: FastifyInstance,
  writer: HistoryWriter,
  { registry }: Metrics,
  authenticator: Authenticator,
): void {
  // Liveness ignores storage: a failed probe restarts the server, which cannot mend storage.
  app.get('/livez', (_request, reply) => sendOk(reply));

  // The server is healthy if it can record, since it answers no question otherwise.
  app.get('/healthz', async (_request, reply) => {
    await writer.check();
    return sendOk(reply);
  });

  app.get('/metrics', async (request, reply) => {
    request.caller = await authenticator.identify(request.headers.authorization);
    requireRole(request.caller, ['auditor', 'monitor'], '/metrics');
    const text = await registry.metrics();
    return reply.type(registry.contentType).header('cache-control', 'no-store').send(text);
  });
}

function sendOk(reply: FastifyReply): FastifyReply {
  return reply.header('cache-control', 'no-store').send({ status: 'ok' });
}
