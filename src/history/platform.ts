// This is all that format/ and tlog/ need from Node, so that a browser can substitute its own
// module. Bytes go in and out as lower-case hex.
import { createPrivateKey, createPublicKey, hash, randomBytes, sign, verify } from 'node:crypto';

type Encoding = 'utf8' | 'hex';

/** Node imports an Ed25519 private key as PKCS #8, which is these bytes and then the key's seed. */
const PKCS8_PREFIX = '302e020100300506032b657004220420';

export function sha256(data: string, encoding: Encoding = 'utf8'): string {
  return hash('sha256', encoding === 'utf8' ? data : Buffer.from(data, 'hex'), 'hex');
}

export function randomHex(bytes: number): string {
  return randomBytes(bytes).toString('hex');
}

export function utf8Length(text: string): number {
  return Buffer.byteLength(text);
}

export function utf8ToHex(text: string): string {
  return Buffer.from(text).toString('hex');
}

export function toBase64(data: string, encoding: Encoding): string {
  return Buffer.from(data, encoding).toString('base64');
}

/** Returns undefined unless `base64` is in canonical form, since Node skips invalid characters. */
export function fromBase64(base64: string, encoding: Encoding): string | undefined {
  const bytes = Buffer.from(base64, 'base64');
  return bytes.toString('base64') === base64 ? bytes.toString(encoding) : undefined;
}

export interface KeyPair {
  readonly publicKey: string;
  readonly sign: (text: string) => string;
}

export function ed25519KeyPair(seed: string): KeyPair {
  const pkcs8 = Buffer.from(PKCS8_PREFIX + seed, 'hex');
  const key = createPrivateKey({ key: pkcs8, format: 'der', type: 'pkcs8' });
  return {
    publicKey: Buffer.from(key.export({ format: 'jwk' }).x ?? '', 'base64url').toString('hex'),
    sign: (text) => sign(null, Buffer.from(text), key).toString('hex'),
  };
}

export function ed25519Verify(publicKey: string, text: string, signature: string): boolean {
  const x = Buffer.from(publicKey, 'hex').toString('base64url');
  const key = createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x }, format: 'jwk' });
  return verify(null, Buffer.from(text), key, Buffer.from(signature, 'hex'));
}
