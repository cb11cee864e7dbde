import type { FastifyInstance } from 'fastify';
import type { Caller } from '../service/access.js';
import type { Capacity, Ticket } from '../service/capacity.js';
import { LIMITS } from '../service/limits.js';
import { bodyMeter, SMALL_BODY_BYTES } from './body-meter.js';
import { whenOver } from './connection.js';
import type { KeyRing } from './keys.js';

declare module 'fastify' {
  interface FastifyRequest {
    /** Both are set on the routes behind the gate. */
    caller: Caller;
    ticket: Ticket;
  }
}

/** Every route of `scope` needs a key and a share of the server, before its body is read. */
export function registerGate(scope: FastifyInstance, keys: KeyRing, capacity: Capacity): void {
  scope.decorateRequest('caller');
  scope.decorateRequest('ticket');

  scope.addHook('preParsing', (request, reply, body, done) => {
    request.caller = keys.identify(request.headers.authorization);
    const ticket = (request.ticket = capacity.admit(request.caller.name));
    whenOver(request, reply, () => ticket.release());
    void reply.header('cache-control', 'no-store');

    const { 'content-length': length = 0, 'transfer-encoding': encoding } = request.headers;
    const isSmall = encoding === undefined && Number(length) <= SMALL_BODY_BYTES;
    // Fastify refuses one that is too long by its header alone, and then nothing reads it.
    const isRead = request.method === 'POST' && Number(length) <= LIMITS.request.bodyBytes;
    done(null, isSmall || !isRead ? body : body.pipe(bodyMeter(ticket)));
  });
}
