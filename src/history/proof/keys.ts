// Ed25519 keys for signed notes (c2sp.org/signed-note), written as Go's sumdb/note writes them.
import {
  createPrivateKey,
  createPublicKey,
  hash,
  type KeyObject,
  randomBytes,
  sign,
  verify,
} from 'node:crypto';
import { parseBase64 } from './encoding.js';

export const KEY_ID_BYTES = 4;
export const PRIVATE_PREFIX = 'PRIVATE+KEY+';

const KEY_BYTES = 32;
/** The byte that stands for Ed25519. */
const ALGORITHM = Buffer.of(1);
/** Node takes a bare seed only inside PKCS #8, which for Ed25519 is these bytes and then the seed. */
const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');

export function isKeyName(name: string): boolean {
  return /^[^\s\p{C}+]+$/u.test(name);
}

/** The public half of a key. Its name is the origin of the checkpoints that it verifies. */
export class Verifier {
  /** In hex. */
  readonly id: string;
  private readonly key: KeyObject;

  constructor(
    readonly name: string,
    private readonly publicKey: Buffer,
  ) {
    const identity = Buffer.concat([Buffer.from(`${name}\n`), ALGORITHM, publicKey]);
    this.id = hash('sha256', identity, 'hex').slice(0, 2 * KEY_ID_BYTES);
    const jwk = { kty: 'OKP', crv: 'Ed25519', x: publicKey.toString('base64url') };
    this.key = createPublicKey({ key: jwk, format: 'jwk' });
  }

  static parse(text: string): Verifier | undefined {
    const parts = parseKey(text);
    const verifier = parts && new Verifier(parts.name, parts.bytes);
    return verifier?.encode() === text ? verifier : undefined;
  }

  encode(): string {
    return makeKey(this, this.publicKey);
  }

  accepts(text: string, signature: Buffer): boolean {
    return verify(null, Buffer.from(text), this.key, signature);
  }
}

export class Signer {
  readonly verifier: Verifier;
  // Private to the language, so that no log line or inspection can show them.
  readonly #seed: Buffer;
  readonly #key: KeyObject;

  /** With no seed, the key is a new one. */
  constructor(name: string, seed: Buffer = randomBytes(KEY_BYTES)) {
    this.#seed = seed;
    const pkcs8 = Buffer.concat([PKCS8_PREFIX, seed]);
    this.#key = createPrivateKey({ key: pkcs8, format: 'der', type: 'pkcs8' });
    const { x = '' } = this.#key.export({ format: 'jwk' });
    this.verifier = new Verifier(name, Buffer.from(x, 'base64url'));
  }

  static parse(text: string): Signer | undefined {
    const parts = parseKey(text.slice(PRIVATE_PREFIX.length));
    const signer = parts && new Signer(parts.name, parts.bytes);
    return signer?.encode() === text ? signer : undefined;
  }

  /** The secret. */
  encode(): string {
    return PRIVATE_PREFIX + makeKey(this.verifier, this.#seed);
  }

  sign(text: string): Buffer {
    return sign(null, Buffer.from(text), this.#key);
  }
}

function makeKey({ name, id }: Verifier, bytes: Buffer): string {
  return `${name}+${id}+${Buffer.concat([ALGORITHM, bytes]).toString('base64')}`;
}

/** The id and the algorithm are checked by writing the key out again. */
function parseKey(text: string): { name: string; bytes: Buffer } | undefined {
  const [name = '', , ...base64] = text.split('+');
  const bytes = parseBase64(base64.join('+'))?.subarray(ALGORITHM.length);
  return isKeyName(name) && bytes?.length === KEY_BYTES ? { name, bytes } : undefined;
}
