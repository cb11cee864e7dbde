import { fastify, type FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import { LIMITS } from '../admission/limits.js';
import { ApiError } from '../errors.js';
import type { Failure } from '../graphql/context.js';
import { newId } from '../history/format/ids.js';
import { quote } from '../notation/text.js';
import { sendError } from './http-errors.js';
import { ABANDONED_STATUS, type Metrics } from './metrics.js';
import { onResponseEnd } from './socket.js';

declare module 'fastify' {
  interface FastifyRequest {
    /** This is set if the GraphQL response has errors, which its HTTP status may not show. */
    failure: Failure | undefined;
  }
}

/** This outlasts a load balancer's usual 60 s, since it may answer 502 if we close first. */
const KEEP_ALIVE_MS = 72_000;

/** This matches the W3C `traceparent` header, without any fields that a later version adds. */
const TRACEPARENT = /^[\da-f]{2}-[\da-f]{32}-[\da-f]{16}-[\da-f]{2}(?=-|$)/;

export function createApp(logger: Logger, metrics: Metrics): FastifyInstance {
  const app = fastify({
    bodyLimit: LIMITS.body.bytes,
    connectionTimeout: LIMITS.server.silenceMs,
    keepAliveTimeout: KEEP_ALIVE_MS,
    requestTimeout: LIMITS.server.receiveMs,
    http: { headersTimeout: LIMITS.server.silenceMs, connectionsCheckingInterval: 1000 },
    genReqId: newId,
    frameworkErrors: (error, _request, reply) => sendError(reply, error, logger),
  });

  app.decorateRequest('caller');
  app.decorateRequest('failure');

  app.addHook('onRequest', (request, reply, done) => {
    const startedAt = performance.now();
    void reply.header('x-request-id', request.id);
    onResponseEnd(request, reply, () => {
      const status = reply.raw.writableFinished ? reply.statusCode : ABANDONED_STATUS;
      const ms = performance.now() - startedAt;
      metrics.requestEnded(status, ms);
      logger.info(
        {
          requestId: request.id,
          caller: request.caller?.name ?? undefined,
          traceparent: TRACEPARENT.exec(String(request.headers.traceparent))?.[0],
          method: request.method,
          path: request.url.split('?', 1)[0],
          status,
          ...request.failure,
          ms: Math.round(ms * 10) / 10,
        },
        'request',
      );
    });
    done();
  });

  app.setErrorHandler((error, _request, reply) => sendError(reply, error, logger));
  app.setNotFoundHandler(({ method, url }) => {
    const [path = ''] = url.split('?', 1);
    throw new ApiError(
      'NOT_FOUND',
      `There is no ${method} ${quote(path)}. The API is at /graphql.`,
    );
  });
  return app;
}
