// These are the fields of a record in history format 1, as docs/history-format.md specifies them.
// The format is released, so it never changes: another field needs another version.
import { z } from 'zod';
import { normalizeId } from './ids.js';
import { isDigest, isPlainText, WRONG_VERSION_MESSAGE, VERSION } from './record.js';

function stringThat(isValid: (value: string) => boolean, expected: string): z.ZodType<string> {
  return z.custom<string>(
    (value) => typeof value === 'string' && isValid(value),
    `expected ${expected}`,
  );
}

const text = stringThat(isPlainText, 'plain text');
const uuid = stringThat((value) => normalizeId(value) === value, 'a lower-case UUID');
export const digest = stringThat(isDigest, '64 lower-case hex digits');

export const ENTRY = {
  version: z.literal(VERSION, WRONG_VERSION_MESSAGE),
  sequence: z.int32().positive(),
  id: uuid,
  previousHash: digest,
  /** This is in epoch milliseconds. An export writes it in RFC 3339. */
  createdAt: z.int().min(Date.parse('0000-01-01')).max(Date.parse('9999-12-31T23:59:59.999Z')),
  kind: text,
  status: z.enum(['SUCCEEDED', 'FAILED']),
  durationMs: z.number(),
  solverVersion: text,
  responseKey: text,
  replayOf: uuid.nullable(),
  replayOutcome: z.enum(['IDENTICAL', 'EQUIVALENT', 'DIFFERENT']).nullable(),
  caller: text.nullable(),
  inputSummary: text,
  summary: text.nullable(),
  inputHash: digest,
  outcomeHash: digest,
  requestHash: digest,
};

export const REQUEST_NAMES = {
  requestId: uuid,
  operationName: text.nullable(),
  clientName: text.nullable(),
  caller: text.nullable(),
};
