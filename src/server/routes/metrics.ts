import type { FastifyInstance } from 'fastify';
import { requireRole } from '../../admission/caller.js';
import type { Authenticator } from '../authenticator.js';
import type { Metrics } from '../metrics.js';

/** Outside the gate, so that it can be read during the overload that it shows. */
export function registerMetrics(
  app: FastifyInstance,
  metrics: Metrics,
  authenticator: Authenticator,
): void {
  const { registry } = metrics;
  app.get('/metrics', async (request, reply) => {
    request.caller = await authenticator.identify(request.headers.authorization);
    requireRole(request.caller, ['auditor', 'monitor'], '/metrics');
    const text = await registry.metrics();
    return reply.type(registry.contentType).header('cache-control', 'no-store').send(text);
  });
}
