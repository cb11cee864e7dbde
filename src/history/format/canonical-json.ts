import { stringify } from 'safe-stable-stringify';
import { sha256, utf8Length } from '../platform.js';

export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: Json | undefined;
}

/** An escaped backslash is matched too, so that a "u" after one is not taken for an escape. */
const LONE_SURROGATE_ESCAPE = /\\\\|\\ud[89a-f][0-9a-f]{2}/g;

/**
 * Serialises by RFC 8785: keys are sorted by UTF-16 code unit, and numbers and strings are written
 * as in ECMAScript. The RFC cannot represent a non-finite number, which becomes null, or a lone
 * surrogate, which becomes U+FFFD.
 */
export function canonicalJson(value: Json): string {
  // JSON.stringify is many times as quick on long lists, but does not sort keys.
  const json = hasSortedKeys(value) ? JSON.stringify(value) : stringify(value);
  if (!json.includes('\\ud')) return json;
  const wellFormed = json.replace(LONE_SURROGATE_ESCAPE, (match) =>
    match === '\\\\' ? match : '\ufffd',
  );
  // Replacing a character in a key can change the order of the keys, so they are sorted again.
  return wellFormed === json ? json : stringify(JSON.parse(wellFormed) as Json);
}

function hasSortedKeys(value: Json | undefined): boolean {
  if (typeof value !== 'object' || value === null) return true;
  if (Array.isArray(value)) return value.every(hasSortedKeys);
  const isSorted = Object.keys(value).every((key, at, keys) => (keys[at - 1] ?? '') <= key);
  return isSorted && Object.values(value).every(hasSortedKeys);
}

export function isCanonicalJson(json: string): boolean {
  try {
    return canonicalJson(JSON.parse(json) as Json) === json;
  } catch {
    return false;
  }
}

/** This holds canonical JSON, and caches its size and hash for the records that share it. */
export class CanonicalText {
  private knownHash: string | undefined;
  private knownBytes: number | undefined;

  /** `json` must be canonical already. */
  constructor(readonly json: string) {}

  static of(value: Json): CanonicalText {
    return new CanonicalText(canonicalJson(value));
  }

  parse(): Json {
    return JSON.parse(this.json) as Json;
  }

  get hash(): string {
    return (this.knownHash ??= sha256(this.json));
  }

  get bytes(): number {
    return (this.knownBytes ??= utf8Length(this.json));
  }
}
