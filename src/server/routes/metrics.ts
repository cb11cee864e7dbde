import type { FastifyInstance } from 'fastify';
import type { Registry } from 'prom-client';
import { requireAuditor } from '../../admission/caller.js';
import type { KeyRing } from '../keys.js';

/** Outside the gate, so that it can be read during the overload that it shows. */
export function registerMetrics(app: FastifyInstance, registry: Registry, keys: KeyRing): void {
  app.get('/metrics', async (request, reply) => {
    request.caller = keys.identify(request.headers.authorization);
    requireAuditor(request.caller, '/metrics');
    const text = await registry.metrics();
    return reply.type(registry.contentType).header('cache-control', 'no-store').send(text);
  });
}
