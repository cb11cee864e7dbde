// History format 1, as docs/history-format.md specifies it. This is the only list of a record's
// fields: its types, its JSON, its checks and its columns are all derived from here.
// It is released, so it never changes. Another field needs another version.
import { counter, digest, oneOf, optional, real, text, time, uuid } from './fields.js';

export const VERSION_1 = {
  version: 1,

  /** The part of a record that its hash covers directly. */
  entry: {
    version: counter,
    sequence: counter,
    id: uuid,
    previousHash: digest,
    createdAt: time,
    kind: text,
    status: oneOf('SUCCEEDED', 'FAILED'),
    durationMs: real,
    solverVersion: text,
    responseKey: text,
    replayOf: optional(uuid),
    replayOutcome: optional(oneOf('IDENTICAL', 'EQUIVALENT', 'DIFFERENT')),
    caller: optional(text),
    inputSummary: text,
    summary: optional(text),
    inputHash: digest,
    outcomeHash: digest,
    requestHash: digest,
  },

  /** Beside the request's document and variables. */
  request: {
    requestId: uuid,
    operationName: optional(text),
    clientName: optional(text),
    caller: optional(text),
  },
} as const;
