import { hash, timingSafeEqual } from 'node:crypto';
import { type Caller, UNRESTRICTED } from '../admission/caller.js';
import { ApiError } from '../errors.js';
import type { ApiKey } from './public-types.js';

/** Digests have one length, so comparing them reveals nothing of a secret's. */
function digestOf(secret: string): Buffer {
  return hash('sha256', secret, 'buffer');
}

export class KeyRing {
  private readonly keys: readonly { readonly digest: Buffer; readonly caller: Caller }[];

  constructor(keys: readonly ApiKey[]) {
    this.keys = keys.map(({ name, role, secret }) => ({
      digest: digestOf(secret),
      caller: { name, role },
    }));
  }

  /** Who sent this Authorization header. Every key is compared, whichever one matches. */
  identify(authorization: string | undefined): Caller {
    if (this.keys.length === 0) return UNRESTRICTED;
    const secret = /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
    if (secret === undefined) {
      throw new ApiError(
        'UNAUTHENTICATED',
        'This server needs a key. Send Authorization: Bearer SECRET.',
      );
    }
    const digest = digestOf(secret);
    const [match] = this.keys.filter((key) => timingSafeEqual(key.digest, digest));
    if (match === undefined)
      throw new ApiError('UNAUTHENTICATED', 'This server does not know that key.');
    return match.caller;
  }
}
