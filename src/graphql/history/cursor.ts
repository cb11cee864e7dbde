import { badInput } from '../../errors.js';
import { quote } from '../../notation/text.js';

// A cursor is a sequence number, so it stays valid as records arrive, and on every server.
const PREFIX = 'computation:';

export function makeCursor(sequence: number): string {
  return Buffer.from(`${PREFIX}${sequence}`).toString('base64url');
}

export function parseCursor(label: string, cursor: string): number {
  const sequence = Number(Buffer.from(cursor, 'base64url').toString().slice(PREFIX.length));
  // Node's decoder skips what it cannot read, so only a round trip shows that a cursor is whole.
  if (Number.isSafeInteger(sequence) && sequence > 0 && makeCursor(sequence) === cursor) {
    return sequence;
  }
  throw badInput(
    `${label} ${quote(cursor)} is not a cursor. Give one from an edge or pageInfo of history.`,
  );
}
