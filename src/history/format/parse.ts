// This file parses records and checks their shape. line.ts writes them, and so need not load zod.
import { z } from 'zod';
import { InvalidRecordError, VerificationError } from '../errors.js';
import { type PrunedPrefix, makePrefixLine } from './pruned-prefix.js';
import { CanonicalText, type Json, type JsonObject } from './canonical-json.js';
import { hashEntry, makeRequest, notARecord } from './line.js';
import type { RecordWithoutRequest, HistoryRecord } from './record.js';
import { digest, ENTRY, REQUEST_NAMES } from './version-1.js';

const jsonObject = z.custom<JsonObject>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  'expected an object',
);
const createdAt = z.iso.datetime({ precision: 3 }).transform(Date.parse);

const withoutRequestSchema = z.strictObject({
  entry: z.strictObject({ ...ENTRY, createdAt }),
  input: jsonObject,
  outcome: jsonObject,
});
const lineSchema = withoutRequestSchema.extend({
  hash: digest,
  request: z.strictObject({
    ...REQUEST_NAMES,
    document: z.string(),
    variables: jsonObject.nullable(),
  }),
});
const shortFieldsSchema = z.object({ ...ENTRY, ...REQUEST_NAMES, hash: digest });

const prefixSchema = z.strictObject({
  sequence: ENTRY.sequence,
  hash: digest,
  roots: z.array(digest),
  checksum: digest,
});

/** Throws an InvalidRecordError unless the line has the shape of a record. It checks no hash. */
export function parseLine(line: string): HistoryRecord {
  const { entry, hash, input, outcome, request } = parseWith(lineSchema, parseJson(line));
  return {
    entry,
    hash,
    input: toCanonical(input),
    outcome: toCanonical(outcome),
    request: makeRequest(request, toCanonical(request.document), toCanonical(request.variables)),
  };
}

export function parseLineWithoutRequest(text: string): RecordWithoutRequest {
  const { entry, input, outcome } = parseWith(withoutRequestSchema, parseJson(text));
  return {
    entry,
    hash: hashEntry(entry),
    input: toCanonical(input),
    outcome: toCanonical(outcome),
  };
}

/** Throws an InvalidRecordError if a database row's column, other than JSON, has the wrong type. */
export function checkShortFields(row: object): void {
  parseWith(shortFieldsSchema, row);
}

/** Parses an export's pruned prefix, and throws if it was altered. Other lines give undefined. */
export function parsePrefixLine(line: string): PrunedPrefix | undefined {
  if (!line.startsWith('{"base":')) return undefined;
  try {
    const prefix = prefixSchema.parse((JSON.parse(line) as { base: unknown }).base);
    if (makePrefixLine(prefix) === line) return prefix;
  } catch {
    // It is refused below.
  }
  throw new VerificationError(0, 'The base was changed: it is not as an export writes it.');
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidRecordError('is not JSON; it may be cut short, or wrapped by an editor');
  }
}

function parseWith<T>(schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues as [z.core.$ZodIssue];
  // The message is cut short and made ASCII, since it may quote the file and goes to a terminal.
  const printable = message.slice(0, 200).replace(/[^ -~]/g, '?');
  throw notARecord(path.length === 0 ? printable : `${path.join('.')}: ${printable}`);
}

function toCanonical(value: Json): CanonicalText {
  try {
    return CanonicalText.of(value);
  } catch {
    throw notARecord('it nests too deeply');
  }
}
