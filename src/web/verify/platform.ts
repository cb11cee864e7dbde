// The page's build uses this file in place of history/platform.ts. It avoids Web Crypto, which is
// asynchronous, and is missing from a page that is served over plain HTTP.
import * as ed25519 from '@noble/ed25519';
import * as sha2 from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, randomBytes } from '@noble/hashes/utils.js';
import type * as Platform from '../../history/platform';

ed25519.hashes.sha512 = sha2.sha512;

function bytesOf(data: string, encoding = 'utf8'): Uint8Array {
  return encoding === 'utf8' ? new TextEncoder().encode(data) : hexToBytes(data);
}

export const sha256: typeof Platform.sha256 = (data, encoding) =>
  bytesToHex(sha2.sha256(bytesOf(data, encoding)));

export const randomHex: typeof Platform.randomHex = (bytes) => bytesToHex(randomBytes(bytes));

export const utf8Length: typeof Platform.utf8Length = (text) => bytesOf(text).length;

export const utf8ToHex: typeof Platform.utf8ToHex = (text) => bytesToHex(bytesOf(text));

export const toBase64: typeof Platform.toBase64 = (data, encoding) =>
  btoa(Array.from(bytesOf(data, encoding), (byte) => String.fromCharCode(byte)).join(''));

export const fromBase64: typeof Platform.fromBase64 = (base64, encoding) => {
  let binary: string;
  try {
    binary = atob(base64);
  } catch {
    return undefined;
  }
  // Only canonical base64 is accepted, whereas atob also allows spaces and missing padding.
  if (btoa(binary) !== base64) return undefined;
  const bytes = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  if (encoding === 'hex') return bytesToHex(bytes);
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
};

export const ed25519KeyPair: typeof Platform.ed25519KeyPair = (seed) => ({
  publicKey: bytesToHex(ed25519.getPublicKey(hexToBytes(seed))),
  sign: (text) => bytesToHex(ed25519.sign(bytesOf(text), hexToBytes(seed))),
});

export const ed25519Verify: typeof Platform.ed25519Verify = (publicKey, text, signature) =>
  signature.length === 128 &&
  ed25519.verify(hexToBytes(signature), bytesOf(text), hexToBytes(publicKey), { zip215: false }) &&
  // The key and the signature's point R must have no small-order part. This library ignores such a
  // part and Node does not, so the key's owner could craft a signature that passes only here.
  [publicKey, signature.slice(0, 64)].every((hex) => ed25519.Point.fromHex(hex).isTorsionFree());
