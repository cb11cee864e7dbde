// A text column holds short JSON itself. Longer JSON is a row of the payload table, stored once
// and compressed, and the column holds "@<SHA-256>:<bytes>". No JSON starts with "@".
import type { CanonicalText } from '../format/canonical-json.js';

export type StoredText = string;

/** With texts no longer than this, four rows fit a 4 KB page. */
const MAX_INLINE_BYTES = 176;
const REFERENCE = /^@([0-9a-f]{64}):(\d{1,10})$/;

export function isInline(text: CanonicalText): boolean {
  return text.bytes <= MAX_INLINE_BYTES;
}

export function storedForm(text: CanonicalText): StoredText {
  return isInline(text) ? text.json : `@${text.hash}:${text.bytes}`;
}

export interface PayloadReference {
  readonly hash: string;
  readonly bytes: number;
}

export function parseReference(stored: StoredText): PayloadReference | undefined {
  const match = stored[0] === '@' ? REFERENCE.exec(stored) : null;
  return match?.[1] === undefined ? undefined : { hash: match[1], bytes: Number(match[2]) };
}

/** The size of the JSON, known without reading a payload. A short text counts its characters. */
export function storedBytes(stored: StoredText): number {
  return parseReference(stored)?.bytes ?? stored.length;
}
