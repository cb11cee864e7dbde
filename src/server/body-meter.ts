import { Transform } from 'node:stream';
import type { Ticket } from '../service/capacity.js';
import { LIMITS } from '../service/limits.js';
import { grouped, overLimit } from '../service/refusal.js';

/** Parsed and coerced, a body takes several times its size. */
const HELD_PER_BYTE = 6;

/** A body this short is within what any request holds freely. */
export const SMALL_BODY_BYTES = LIMITS.server.freeBytesEach / HELD_PER_BYTE;

/** Charges a body as it arrives, so that a length that is only announced holds nothing. */
export function bodyMeter(ticket: Ticket): Transform {
  let brackets = 0;
  const charge = (chunk: Buffer): void => {
    ticket.hold(chunk.length * HELD_PER_BYTE);
    brackets += occurrences('{', chunk) + occurrences('[', chunk);
    if (brackets > LIMITS.request.bodyObjects) {
      throw overLimit(
        `A request body may have at most ${grouped(LIMITS.request.bodyObjects)} objects and lists.`,
      );
    }
  };

  const meter = new Transform({
    transform(chunk: Buffer, _encoding, next) {
      try {
        charge(chunk);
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
