// Node's zlib works on libuv's threads, so none of this holds up the event loop.
import { pipeline, type Readable } from 'node:stream';
import { promisify } from 'node:util';
import { constants, createGzip, gzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import Negotiator from 'negotiator';
import pLimit from 'p-limit';

/** A shorter answer leaves in one burst of packets anyway, so compressing would only delay it. */
const MIN_COMPRESSED_LENGTH = 8192;

/** Each compressor takes some 300 KB that no request is charged for. */
const inTurn = pLimit(16);
const gzipAsync = promisify(gzip);

/** The body to send for `text`. A short one costs a comparison and nothing more. */
export function compressText(reply: FastifyReply, text: string): string | Promise<Buffer> {
  if (text.length < MIN_COMPRESSED_LENGTH || !negotiateGzip(reply)) return text;
  return inTurn(() => gzipAsync(text));
}

/** An error of either stream destroys both, so a body that failed never gets gzip's trailer. */
export function gzipStream(body: Readable): Readable {
  // Each piece is sent as it comes, or a slow download would look like a silent connection.
  return pipeline(body, createGzip({ flush: constants.Z_SYNC_FLUSH }), () => undefined);
}

/** Whether the client prefers gzip. Sets the reply's headers to match. */
export function negotiateGzip(reply: FastifyReply): boolean {
  varyByEncoding(reply);
  const isGzip = new Negotiator(reply.request).encoding(['gzip', 'identity']) === 'gzip';
  if (isGzip) void reply.header('content-encoding', 'gzip');
  return isGzip;
}

/** Keeps what CORS has put in the header. */
export function varyByEncoding(reply: FastifyReply): void {
  void reply.header('vary', [reply.getHeader('vary') ?? [], 'Accept-Encoding'].flat().join(', '));
}
