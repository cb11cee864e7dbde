// How the C2SP formats spell bytes and numbers. Each value has one spelling, and any other is refused.
import { MAX_SEQUENCE } from '../format/record.js';
import { type Hash, HASH_BYTES } from './merkle.js';

export function parseBase64(text: string): Buffer | undefined {
  // Node's decoder skips whatever it does not understand.
  const bytes = Buffer.from(text, 'base64');
  return bytes.toString('base64') === text ? bytes : undefined;
}

export function makeHash(hash: Hash): string {
  return Buffer.from(hash, 'hex').toString('base64');
}

export function parseHash(text: string): Hash | undefined {
  const bytes = parseBase64(text);
  return bytes?.length === HASH_BYTES ? bytes.toString('hex') : undefined;
}

/** A size or an index of the tree. */
export function parseCount(text: string): number | undefined {
  return /^(0|[1-9]\d*)$/.test(text) && Number(text) <= MAX_SEQUENCE ? Number(text) : undefined;
}
