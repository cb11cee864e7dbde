import { constants } from 'node:zlib';
import type { FastifyCompressOptions } from '@fastify/compress';

export const COMPRESSION: FastifyCompressOptions = {
  encodings: ['gzip', 'identity'],
  // This adds JSON Lines to the types that are known to compress well.
  customTypes: /json/,
  // A shorter answer leaves in one burst of packets anyway, so compressing would only delay it.
  threshold: 8192,
  // Each piece is sent as it comes, or a slow download would look like a silent connection.
  zlibOptions: { flush: constants.Z_SYNC_FLUSH },
  globalDecompression: false,
};
