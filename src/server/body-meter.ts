import { Transform } from 'node:stream';
import type { Account } from '../admission/account.js';
import { LIMITS } from '../admission/limits.js';

/** Parsed and coerced, a body takes several times its size. */
const HELD_PER_BYTE = 6;

/** A body this short is within what any request holds freely. */
export const SMALL_BODY_BYTES = LIMITS.server.freeBytesEach / HELD_PER_BYTE;

/** Charges a body as it arrives, so that a length that is only announced holds nothing. */
export function bodyMeter(account: Account): Transform {
  const meter = new Transform({
    transform(chunk: Buffer, _encoding, next) {
      try {
        account.charge('memory', chunk.length * HELD_PER_BYTE);
        account.charge('bodyObjects', occurrences('{', chunk) + occurrences('[', chunk));
      } catch (error) {
        next(error as Error);
        return;
      }
      next(null, chunk);
    },
  });
  // Fastify listens only while it reads.
  return meter.on('error', () => undefined);
}

function occurrences(character: string, bytes: Buffer): number {
  const byte = character.charCodeAt(0);
  let count = 0;
  for (let at = bytes.indexOf(byte); at >= 0; at = bytes.indexOf(byte, at + 1)) count++;
  return count;
}
