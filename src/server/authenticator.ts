import { hash, timingSafeEqual } from 'node:crypto';
import { type Caller, UNRESTRICTED } from '../admission/caller.js';
import { ApiError, invalidToken } from '../errors.js';
import type { ApiKey } from './public-types.js';
import type { TokenVerifier } from './tokens.js';

const JWT_SHAPE = /^[^.]+\.[^.]+\.[^.]*$/;

/** Secrets are compared by their digests, so that timing does not reveal a secret's length. */
function digestOf(secret: string): Buffer {
  return hash('sha256', secret, 'buffer');
}

export class Authenticator {
  private readonly keys: readonly { readonly digest: Buffer; readonly caller: Caller }[];

  constructor(
    keys: readonly ApiKey[],
    private readonly tokens: TokenVerifier | undefined,
  ) {
    this.keys = keys.map(({ name, role, secret }) => ({
      digest: digestOf(secret),
      caller: { name, role },
    }));
  }

  /** Every key is compared, so that timing does not show which one matched. */
  async identify(authorization: string | undefined): Promise<Caller> {
    const { keys, tokens } = this;
    if (keys.length === 0 && tokens === undefined) return UNRESTRICTED;
    const bearer = /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
    if (bearer === undefined) {
      throw new ApiError(
        'UNAUTHENTICATED',
        tokens === undefined
          ? 'This server needs a key. Send Authorization: Bearer SECRET.'
          : 'This server needs a token or a key. Send Authorization: Bearer TOKEN.',
      );
    }

    const digest = digestOf(bearer);
    const [match] = keys.filter((key) => timingSafeEqual(key.digest, digest));
    if (match !== undefined) return match.caller;
    if (tokens === undefined)
      throw invalidToken('This server does not know that key. Send only the secret.');
    if (JWT_SHAPE.test(bearer)) return tokens.identify(bearer, digest.toString('base64'));
    throw invalidToken('That is neither a JSON Web Token nor a key that this server knows.');
  }
}
