// These parsers accept only the canonical form, so a number may have no leading zero.
import { isDigest, MAX_SEQUENCE } from '../format/record.js';
import { fromBase64, toBase64 } from '../platform.js';
import type { Hash } from './merkle.js';

export function encodeHash(hash: Hash): string {
  return toBase64(hash, 'hex');
}

export function parseHash(text: string): Hash | undefined {
  const hex = fromBase64(text, 'hex');
  return isDigest(hex) ? hex : undefined;
}

export function parseCount(text: string): number | undefined {
  return /^(0|[1-9]\d*)$/.test(text) && Number(text) <= MAX_SEQUENCE ? Number(text) : undefined;
}
