import type { Socket } from 'node:net';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** Calls back once, when the response has been sent or the connection has closed. */
export function onResponseEnd(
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

/**
 * Drops a connection so that no client takes it for the end of a body. Under HTTP/1.0, which nginx
 * speaks to a server by default, an orderly close is how a whole body ends.
 */
export function resetSocket(socket: Socket): void {
  // A socket that has begun to close cannot be reset.
  if (socket.writable) socket.resetAndDestroy();
  else socket.destroy();
}

/** Suspends the idle timeout during `work`, since the client is then waiting for the server. */
export async function withoutIdleTimeout<T>({ raw }: FastifyReply, work: Promise<T>): Promise<T> {
  const stayOpen = (): void => undefined;
  raw.on('timeout', stayOpen);
  try {
    return await work;
  } finally {
    raw.off('timeout', stayOpen);
    // The timeout restarts, or it could expire while the response is being compressed.
    if (raw.socket?.timeout) raw.socket.setTimeout(raw.socket.timeout);
  }
}
