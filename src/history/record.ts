// History format 1, as docs/history-format.md specifies it. Stored hashes depend on every byte
// that this module writes.
import { CanonicalText, canonicalJson, sha256 } from './canonical-json.js';

export const FORMAT_VERSION = 1;

/** What a GraphQL Int holds. */
export const MAX_SEQUENCE = 2 ** 31 - 1;

/** The `previousHash` of the first record. */
export const GENESIS_HASH = '0'.repeat(64);

export const STATUSES = ['SUCCEEDED', 'FAILED'] as const;
export type Status = (typeof STATUSES)[number];

export const REPLAY_OUTCOMES = ['IDENTICAL', 'EQUIVALENT', 'DIFFERENT'] as const;
export type ReplayOutcome = (typeof REPLAY_OUTCOMES)[number];

/** What is known of a computation before it has a place in the chain. */
export interface Facts {
  readonly kind: string;
  readonly status: Status;
  readonly durationMs: number;
  readonly solverVersion: string;
  readonly responseKey: string;
  readonly replayOf: string | null;
  readonly replayOutcome: ReplayOutcome | null;
  readonly inputSummary: string;
  readonly summary: string | null;
}

/** The part of a record that its hash covers directly. */
export interface Entry extends Facts {
  readonly version: number;
  readonly sequence: number;
  readonly id: string;
  readonly previousHash: string;
  /** Epoch milliseconds; the format writes it in RFC 3339. */
  readonly createdAt: number;
  readonly caller: string | null;
  readonly inputHash: string;
  readonly outcomeHash: string;
  readonly requestHash: string;
}

export interface RequestFields {
  readonly requestId: string;
  readonly operationName: string | null;
  readonly clientName: string | null;
  readonly caller: string | null;
  readonly document: CanonicalText;
  readonly variables: CanonicalText;
}

export class RecordedRequest implements RequestFields {
  readonly requestId: string;
  readonly operationName: string | null;
  readonly clientName: string | null;
  readonly caller: string | null;
  readonly document: CanonicalText;
  readonly variables: CanonicalText;
  private knownText: CanonicalText | undefined;

  constructor(fields: RequestFields) {
    this.requestId = fields.requestId;
    this.operationName = fields.operationName;
    this.clientName = fields.clientName;
    this.caller = fields.caller;
    this.document = fields.document;
    this.variables = fields.variables;
  }

  /** Joined from texts that are canonical already, so that a large one is not serialised twice. */
  get text(): CanonicalText {
    return (this.knownText ??= new CanonicalText(
      `{"caller":${canonicalJson(this.caller)},"clientName":${canonicalJson(this.clientName)},` +
        `"document":${this.document.json},"operationName":${canonicalJson(this.operationName)},` +
        `"requestId":${canonicalJson(this.requestId)},"variables":${this.variables.json}}`,
    ));
  }
}

/** The parts of a record that its entry holds only as digests. */
export interface Contents {
  readonly input: CanonicalText;
  readonly outcome: CanonicalText;
  readonly request: RecordedRequest;
}

export interface HistoryRecord extends Contents {
  readonly entry: Entry;
  readonly hash: string;
}

/** Canonical as written: the keys stand in sorted order, and every string is well-formed. */
function entryJson(entry: Entry): string {
  return JSON.stringify({
    caller: entry.caller,
    createdAt: new Date(entry.createdAt).toISOString(),
    durationMs: entry.durationMs,
    id: entry.id,
    inputHash: entry.inputHash,
    inputSummary: entry.inputSummary,
    kind: entry.kind,
    outcomeHash: entry.outcomeHash,
    previousHash: entry.previousHash,
    replayOf: entry.replayOf,
    replayOutcome: entry.replayOutcome,
    requestHash: entry.requestHash,
    responseKey: entry.responseKey,
    sequence: entry.sequence,
    solverVersion: entry.solverVersion,
    status: entry.status,
    summary: entry.summary,
    version: entry.version,
  });
}

export function hashEntry(entry: Entry): string {
  return sha256(entryJson(entry));
}

/** The record's line in an export, without the line break. */
export function recordLine({ entry, hash, input, outcome, request }: HistoryRecord): string {
  return (
    `{"entry":${entryJson(entry)},"hash":"${hash}","input":${input.json},` +
    `"outcome":${outcome.json},"request":${request.text.json}}`
  );
}
