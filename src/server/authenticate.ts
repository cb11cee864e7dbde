import { Transform } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { BodyCheck } from '../admission/body.js';
import { type RequestBudget, WEIGHTS } from '../admission/budget.js';
import { type Caller, requireRole } from '../admission/caller.js';
import type { Capacity } from '../admission/capacity.js';
import { LIMITS } from '../admission/limits.js';
import { RequestScope } from '../admission/request-scope.js';
import type { Authenticator } from './authenticator.js';
import { onResponseEnd } from './socket.js';

declare module 'fastify' {
  interface FastifyRequest {
    /** This is set once the key or token has been accepted, on the routes that need one. */
    caller: Caller | undefined;
    /** This holds the request's memory budget. Only the API and the downloads have one. */
    scope: RequestScope;
  }
}

const BODYLESS_METHODS = ['GET', 'HEAD', 'TRACE'];
/** A body up to this size can do no harm, so it is not passed through the body checker. */
const SMALL_BODY_BYTES = 4096;

/** Identifies each request's caller and opens its scope, before the body is read. */
export function registerAuthentication(
  routes: FastifyInstance,
  authenticator: Authenticator,
  capacity: Capacity,
): void {
  routes.decorateRequest('scope');

  routes.addHook('preParsing', async (request, reply, body) => {
    request.caller = await authenticator.identify(request.headers.authorization);
    requireRole(request.caller, ['client', 'auditor'], 'The API');
    const scope = (request.scope = new RequestScope(capacity, request.caller));
    onResponseEnd(request, reply, () => scope.close(reply.raw.writableEnded));
    // The connection may have closed while its token was checked.
    scope.throwIfAborted();
    void reply.header('cache-control', 'no-store');

    const { 'content-length': length = 0, 'transfer-encoding': encoding } = request.headers;
    const isSmall = encoding === undefined && Number(length) <= SMALL_BODY_BYTES;
    // Fastify refuses an oversized body by its Content-Length alone, and then nothing reads it.
    const willBeRead =
      !BODYLESS_METHODS.includes(request.method) && Number(length) <= LIMITS.body.bytes;
    return isSmall || !willBeRead ? body : body.pipe(createBodyChecker(scope.budget));
  });
}

/** Only bytes that arrive are charged, so a large Content-Length alone reserves nothing. */
function createBodyChecker(budget: RequestBudget): Transform {
  const check = new BodyCheck();
  const stream = new Transform({
    transform(chunk: Buffer, _encoding, next) {
      try {
        budget.spend(chunk.length + WEIGHTS.object * check.countValues(chunk));
      } catch (error) {
        next(error as Error);
        return;
      }
      next(null, chunk);
    },
  });
  // Fastify listens for errors only while it reads, and an unhandled one would crash the process.
  return stream.on('error', () => undefined);
}
