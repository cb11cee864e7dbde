import { z } from 'zod';
import { CanonicalText, type Json, type JsonObject } from '../canonical-json.js';
import { normalizeId } from '../ids.js';
import {
  FORMAT_VERSION,
  hashEntry,
  type HistoryRecord,
  RecordedRequest,
  recordLine,
  REPLAY_OUTCOMES,
  STATUSES,
} from '../record.js';
import { Flaw } from './fault.js';

const digest = z.string().regex(/^[0-9a-f]{64}$/, 'expected 64 lower-case hex digits');
const id = z.string().refine((text) => normalizeId(text) === text, 'expected a lower-case UUID');
/** What every database's text column holds unchanged. */
const text = z
  .string()
  .refine((value) => value.isWellFormed() && !value.includes('\0'), 'expected plain text');
const object = z.custom<JsonObject>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  'expected an object',
);

const lineSchema = z.strictObject({
  entry: z.strictObject({
    version: z.literal(FORMAT_VERSION, `expected ${FORMAT_VERSION}; a newer KnightQL may read it`),
    sequence: z.int32().positive(),
    id,
    previousHash: digest,
    createdAt: z.iso.datetime({ precision: 3 }),
    kind: text,
    status: z.enum(STATUSES),
    durationMs: z.number(),
    solverVersion: text,
    responseKey: text,
    replayOf: id.nullable(),
    replayOutcome: z.enum(REPLAY_OUTCOMES).nullable(),
    caller: text.nullable(),
    inputSummary: text,
    summary: text.nullable(),
    inputHash: digest,
    outcomeHash: digest,
    requestHash: digest,
  }),
  hash: digest,
  input: object,
  outcome: object,
  request: z.strictObject({
    requestId: id,
    operationName: text.nullable(),
    clientName: text.nullable(),
    caller: text.nullable(),
    document: z.string(),
    variables: object.nullable(),
  }),
});

/** Reads a line of an export. Throws a Flaw unless it has the format's shape; checks no hash. */
export function parseLine(line: string): HistoryRecord {
  const parsed = lineSchema.safeParse(parseJson(line));
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues as [z.core.$ZodIssue];
    const where = path.length === 0 ? '' : `${path.join('.')}: `;
    throw new Flaw(`is not a record (${where}${printable(message)})`);
  }
  const { entry, hash, input, outcome, request } = parsed.data;
  return {
    entry: { ...entry, createdAt: Date.parse(entry.createdAt) },
    hash,
    input: canonical(input),
    outcome: canonical(outcome),
    request: new RecordedRequest({
      ...request,
      document: canonical(request.document),
      variables: canonical(request.variables),
    }),
  };
}

/** Throws a Flaw unless the record's own hashes hold, and `line` is its one spelling. */
export function checkRecord(record: HistoryRecord, line: string): void {
  const { entry, hash, input, outcome, request } = record;
  if (hashEntry(entry) !== hash) throw changed('its entry does not match its hash');
  if (input.hash !== entry.inputHash) throw changed('its input does not match inputHash');
  if (outcome.hash !== entry.outcomeHash) throw changed('its outcome does not match outcomeHash');
  if (request.text.hash !== entry.requestHash)
    throw changed('its request does not match requestHash');
  if (request.caller !== entry.caller)
    throw changed('its entry and request name different callers');
  // A repeated key, say, would show one reader what the hash of another reading covers.
  if (recordLine(record) !== line) throw changed('it is no longer canonical JSON');
}

export function changed(evidence: string): Flaw {
  return new Flaw(`was changed: ${evidence}`);
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw new Flaw('is not JSON; it may be cut short, or wrapped by an editor');
  }
}

function canonical(value: Json): CanonicalText {
  try {
    return CanonicalText.of(value);
  } catch {
    throw new Flaw('is not a record (it nests too deeply)');
  }
}

/** A message may quote a key from the file, and is shown on a terminal. */
function printable(message: string): string {
  return message.slice(0, 200).replace(/[^ -~]/g, '?');
}
