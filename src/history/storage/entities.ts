import { EntitySchema, type EntitySchemaColumnOptions, type ValueTransformer } from 'typeorm';
import type { Entry } from '../record.js';
import type { StoredText } from '../stored-text.js';

/** One record. The request's short fields are columns so that the history can be filtered. */
export interface ComputationRow extends Entry {
  readonly hash: string;
  readonly requestId: string;
  readonly operationName: string | null;
  readonly clientName: string | null;
  readonly document: StoredText;
  readonly variables: StoredText;
  readonly input: StoredText;
  readonly outcome: StoredText;
}

/** One large text: zlib-compressed canonical JSON under the SHA-256 of that JSON. */
export interface PayloadRow {
  readonly hash: string;
  readonly content: Uint8Array;
}

export const COMPUTATION = 'computation';
export const PAYLOAD = 'payload';

/** Digests are hex in the program and half that size on disk. */
const hexAsBytes: ValueTransformer = {
  to: (hex: string) => Buffer.from(hex, 'hex'),
  // SQLite lets any column hold any type. Keep such a value visibly wrong, for the verifier.
  from: (bytes: unknown) => (Buffer.isBuffer(bytes) ? bytes.toString('hex') : 'not a digest'),
};

/** Epoch milliseconds, because date columns lose precision. Some drivers read bigint as text. */
const epochMilliseconds: ValueTransformer = {
  to: (time: number) => time,
  // Number alone would read the text "0x1f" too, which the database does not sort as a number.
  from: (time: unknown) =>
    typeof time === 'number' || (typeof time === 'string' && /^\d+$/.test(time))
      ? Number(time)
      : NaN,
};

/** Schemas rather than decorated classes, because each database names its bytes type its own way. */
export function defineEntities(bytes: 'blob' | 'bytea'): EntitySchema[] {
  const digest: EntitySchemaColumnOptions = { type: bytes, transformer: hexAsBytes };
  const text: EntitySchemaColumnOptions = { type: 'text' };
  const optionalText: EntitySchemaColumnOptions = { type: 'text', nullable: true };

  const computation = new EntitySchema<ComputationRow>({
    name: COMPUTATION,
    columns: {
      sequence: { type: 'integer', primary: true },
      version: { type: 'integer' },
      id: text,
      createdAt: { type: 'bigint', transformer: epochMilliseconds },
      kind: text,
      status: text,
      durationMs: { type: 'double precision' },
      solverVersion: text,
      responseKey: text,
      replayOf: optionalText,
      replayOutcome: optionalText,
      caller: optionalText,
      inputSummary: text,
      summary: optionalText,
      inputHash: digest,
      outcomeHash: digest,
      requestHash: digest,
      previousHash: digest,
      hash: digest,
      requestId: text,
      operationName: optionalText,
      clientName: optionalText,
      document: text,
      variables: text,
      input: text,
      outcome: text,
    },
    indices: [
      { name: 'computation_id', columns: ['id'], unique: true },
      { name: 'computation_created_at', columns: ['createdAt', 'sequence'] },
      { name: 'computation_request_id', columns: ['requestId', 'sequence'] },
      { name: 'computation_input_hash', columns: ['inputHash', 'sequence'] },
      {
        name: 'computation_caller',
        columns: ['caller', 'sequence'],
        where: '"caller" IS NOT NULL',
      },
      {
        name: 'computation_replay_of',
        columns: ['replayOf', 'sequence'],
        where: '"replayOf" IS NOT NULL',
      },
    ],
  });

  const payload = new EntitySchema<PayloadRow>({
    name: PAYLOAD,
    columns: { hash: { ...digest, primary: true }, content: { type: bytes } },
  });

  return [computation, payload] as EntitySchema[];
}
