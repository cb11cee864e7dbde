import { constants } from 'node:zlib';
import type { FastifyCompressOptions } from '@fastify/compress';
import { quote } from '../notation/text.js';
import { badRequest } from './http-errors.js';

export const COMPRESSION: FastifyCompressOptions = {
  encodings: ['gzip', 'identity'],
  // This adds JSON Lines to the types that are known to compress well.
  customTypes: /json/,
  // A response under 8 KiB is sent as it is, since it leaves in one burst of packets anyway.
  threshold: 8192,
  // Each chunk is flushed, or a slow download would look like an idle connection.
  // Larger chunks make fewer trips to zlib's thread.
  zlibOptions: { flush: constants.Z_SYNC_FLUSH, chunkSize: 128 * 1024 },
  // A request's limits count the bytes that arrive, so its body must not be compressed.
  requestEncodings: ['identity'],
  onUnsupportedRequestEncoding: (name) =>
    badRequest(
      `Content-Encoding ${quote(name)} is not supported. Send the body uncompressed.`,
      415,
    ),
};
