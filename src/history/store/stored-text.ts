// A row's text column holds short JSON inline. Longer JSON is compressed and stored once in the
// payload table, and the column holds a reference: "@<SHA-256>:<bytes>". No JSON starts with "@".
import type { InvalidRecordError } from '../errors.js';
import { errorCodeIn } from '../filter.js';
import { CanonicalText } from '../format/canonical-json.js';

export type StoredText = string;

/** This maps references to their texts, or to an error for a payload that is damaged. */
export type Payloads = ReadonlyMap<StoredText, CanonicalText | InvalidRecordError>;

/** JSON up to this size is stored inline, which lets four rows fit a 4 KB database page. */
const MAX_INLINE_BYTES = 176;
const REFERENCE = /^@([0-9a-f]{64}):(\d{1,10})$/;

export function isInline(text: CanonicalText): boolean {
  return text.bytes <= MAX_INLINE_BYTES;
}

export function storedForm(text: CanonicalText): StoredText {
  return isInline(text) ? text.json : `@${text.hash}:${text.bytes}`;
}

export interface PayloadReference {
  readonly stored: StoredText;
  readonly hash: string;
  readonly bytes: number;
}

export function parseReference(stored: StoredText): PayloadReference | undefined {
  const match = stored[0] === '@' ? REFERENCE.exec(stored) : null;
  return match?.[1] === undefined ? undefined : { stored, hash: match[1], bytes: Number(match[2]) };
}

/** Returns the text that a column holds or refers to. Throws if its payload is damaged. */
export function resolveText(stored: StoredText, texts: Payloads): CanonicalText {
  const text = (parseReference(stored) && texts.get(stored)) ?? new CanonicalText(stored);
  if (text instanceof CanonicalText) return text;
  throw text;
}

/** Returns an outcome column's error code, unless its payload is damaged or not in `texts`. */
export function storedErrorCode(outcome: StoredText, texts: Payloads): string | undefined {
  const text = texts.get(outcome);
  return errorCodeIn(text instanceof CanonicalText ? text.json : outcome);
}

/** Returns the JSON's size without reading a payload. Inline text is counted in characters. */
export function storedBytes(stored: StoredText): number {
  return parseReference(stored)?.bytes ?? stored.length;
}
