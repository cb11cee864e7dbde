import { Transform } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Caller } from '../service/access.js';
import type { Capacity, Ticket } from '../service/capacity.js';
import { LIMITS } from '../service/limits.js';
import { Refusal } from '../service/refusal.js';
import type { KeyRing } from './keys.js';

declare module 'fastify' {
  interface FastifyRequest {
    /** Both are set on the routes behind the gate. */
    caller: Caller;
    ticket: Ticket;
  }
}

/** Parsed and coerced, a body takes several times its size. */
const HELD_PER_BODY_BYTE = 6;
const SMALL_BODY_BYTES = LIMITS.server.freeBytesEach / HELD_PER_BODY_BYTE;

/** Every route of `scope` needs a key and a share of the server, before its body is read. */
export function registerGate(scope: FastifyInstance, keys: KeyRing, capacity: Capacity): void {
  scope.decorateRequest('caller');
  scope.decorateRequest('ticket');

  scope.addHook('preParsing', (request, reply, body, done) => {
    request.caller = keys.identify(request.headers.authorization);
    const ticket = (request.ticket = capacity.admit());
    whenOver(request, reply, () => ticket.release());
    void reply.header('cache-control', 'no-store');

    const { 'content-length': length = 0, 'transfer-encoding': encoding } = request.headers;
    const isSmall = encoding === undefined && Number(length) <= SMALL_BODY_BYTES;
    // Fastify refuses one that is too long by its header alone, and then nothing reads it.
    const isRead = request.method === 'POST' && Number(length) <= LIMITS.request.bodyBytes;
    done(null, isSmall || !isRead ? body : body.pipe(meter(ticket)));
  });
}

/** Charges a body as it arrives, so that a length that is only announced holds nothing. */
function meter(ticket: Ticket): Transform {
  const metered = new Transform({
    transform(chunk: Buffer, _encoding, next) {
      try {
        ticket.hold(chunk.length * HELD_PER_BODY_BYTE);
      } catch (error) {
        next(error as Error);
        return;
      }
      next(null, chunk);
    },
  });
  // Fastify listens only while it reads.
  return metered.on('error', () => undefined);
}

/** Calls back once, when the response has left or the connection has closed. */
function whenOver(
  { raw: { socket } }: FastifyRequest,
  { raw }: FastifyReply,
  callback: () => void,
): void {
  if (raw.destroyed || socket.destroyed) callback();
  // A pipelined response that still waits for the socket is not told when that closes.
  else if (raw.socket === null) firstOf([raw, socket], callback);
  else raw.once('close', callback);
}

function firstOf(streams: readonly NodeJS.EventEmitter[], callback: () => void): void {
  const onClose = (): void => {
    for (const stream of streams) stream.off('close', onClose);
    callback();
  };
  for (const stream of streams) stream.setMaxListeners(0).on('close', onClose);
}

/** Aborts when nobody waits for the response any more. */
export function whenAbandoned(request: FastifyRequest, reply: FastifyReply): AbortSignal {
  const controller = new AbortController();
  whenOver(request, reply, () => {
    if (reply.raw.writableEnded) return;
    controller.abort(new Refusal('TIMEOUT', 'The client stopped waiting.'));
  });
  return controller.signal;
}

/** A silent connection is dropped, unless it is silent because the server is still at work. */
export async function keepingOpen<T>({ raw }: FastifyReply, work: Promise<T>): Promise<T> {
  const stayOpen = (): void => undefined;
  raw.on('timeout', stayOpen);
  try {
    return await work;
  } finally {
    raw.off('timeout', stayOpen);
  }
}
