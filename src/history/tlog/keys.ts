// These Ed25519 keys sign and verify checkpoints (c2sp.org/signed-note). As in Go's sumdb/note, a
// key is written name+id+base64, after PRIVATE_PREFIX if it is private. In memory it is hex.
import * as platform from '../platform.js';

export const KEY_ID_DIGITS = 8;
export const PRIVATE_PREFIX = 'PRIVATE+KEY+';

const KEY_BYTES = 32;
/** This byte, in hex, identifies Ed25519. */
const ALGORITHM = '01';

export function isKeyName(name: string): boolean {
  return /^[^\s\p{C}+]+$/u.test(name);
}

/** A verifier is a public key. Its name is also the first line of each checkpoint it verifies. */
export class Verifier {
  readonly id: string;

  constructor(
    readonly name: string,
    private readonly publicKey: string,
  ) {
    const identity = platform.utf8ToHex(`${name}\n`) + ALGORITHM + publicKey;
    this.id = platform.sha256(identity, 'hex').slice(0, KEY_ID_DIGITS);
  }

  static parse(text: string): Verifier | undefined {
    const parts = parseKey(text);
    const verifier = parts && new Verifier(parts.name, parts.key);
    return verifier?.encode() === text ? verifier : undefined;
  }

  encode(): string {
    return encodeKey(this, this.publicKey);
  }

  accepts(text: string, signature: string): boolean {
    return platform.ed25519Verify(this.publicKey, text, signature);
  }
}

/** A signer is a private key. */
export class Signer {
  readonly verifier: Verifier;
  readonly sign: platform.KeyPair['sign'];
  // A #private field cannot appear in a log line or an inspection.
  readonly #seed: string;

  constructor(name: string, seed = platform.randomHex(KEY_BYTES)) {
    const { publicKey, sign } = platform.ed25519KeyPair(seed);
    this.#seed = seed;
    this.sign = sign;
    this.verifier = new Verifier(name, publicKey);
  }

  static parse(text: string): Signer | undefined {
    const parts = parseKey(text.slice(PRIVATE_PREFIX.length));
    const signer = parts && new Signer(parts.name, parts.key);
    return signer?.encode() === text ? signer : undefined;
  }

  encode(): string {
    return PRIVATE_PREFIX + encodeKey(this.verifier, this.#seed);
  }
}

function encodeKey({ name, id }: Verifier, key: string): string {
  return `${name}+${id}+${platform.toBase64(ALGORITHM + key, 'hex')}`;
}

/** This does not check the id or the algorithm. Callers do, by encoding the key and comparing. */
function parseKey(text: string): { name: string; key: string } | undefined {
  const [name = '', , ...base64] = text.split('+');
  const key = platform.fromBase64(base64.join('+'), 'hex')?.slice(ALGORITHM.length);
  return isKeyName(name) && key?.length === 2 * KEY_BYTES ? { name, key } : undefined;
}
