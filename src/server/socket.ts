import type { Socket } from 'node:net';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** Calls back once, when the response has been sent or the connection has closed. */
export function onResponseEnd(
  { raw: { socket } }: FastifyRequest,
  { raw }: FastifyReply,
  callback: () => void,
): void {
  if (raw.destroyed || socket.destroyed) callback();
  // A pipelined response has no socket until its turn, and gets no event if the connection closes
  // before then. So the socket is watched too.
  else if (raw.socket === null) onFirstClose([raw, socket], callback);
  else raw.once('close', callback);
}

function onFirstClose(streams: readonly NodeJS.EventEmitter[], callback: () => void): void {
  const onClose = (): void => {
    for (const stream of streams) stream.off('close', onClose);
    callback();
  };
  for (const stream of streams) stream.setMaxListeners(0).on('close', onClose);
}

/**
 * Drops a connection with a TCP reset, so that no client mistakes a partial body for a whole one.
 * Under HTTP/1.0, which nginx uses by default, an orderly close means that the body is complete.
 */
export function resetSocket(socket: Socket): void {
  // A socket that has begun to close cannot be reset.
  if (socket.writable) socket.resetAndDestroy();
  else socket.destroy();
}

/** Suspends the idle timeout during `work`, since the client is then waiting for the server. */
export async function withoutIdleTimeout<T>({ raw }: FastifyReply, work: Promise<T>): Promise<T> {
  // Node does not close a timed-out socket if the response has a listener for the timeout.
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
