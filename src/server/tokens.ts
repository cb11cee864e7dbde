import { errors, jwtVerify } from 'jose';
import { LRUCache } from 'lru-cache';
import { type Caller, USER_PREFIX } from '../admission/caller.js';
import { LIMITS } from '../admission/limits.js';
import { ApiError, invalidToken, overloaded } from '../errors.js';
import { messageOf } from '../history/errors.js';
import { shorten } from '../notation/text.js';
import type { Settings } from './settings.js';
import type { TokenKeys } from './token-keys.js';

const SUBJECT = /^\P{C}{1,255}$/u;
const EXPIRED = 'The token has expired.';

/** A token's `nbf` (not before) may be this far ahead, since the issuer's clock may be fast. */
const CLOCK_SKEW_SECONDS = 60;

const CACHED_TOKENS = 10_000;

interface VerifiedToken {
  readonly caller: Caller;
  readonly expiresAt: number;
  readonly keysVersion: number | undefined;
}

/** TokenVerifier checks the JSON Web Tokens that an app's own login gives its users. */
export class TokenVerifier {
  /** Tokens are cached, since checking a signature takes as long as solving a small question. */
  private readonly cache = new LRUCache<string, VerifiedToken>({ max: CACHED_TOKENS });
  /** Token checks have their own limit, since their requests do not yet hold a slot. */
  private verifying = 0;

  constructor(
    private readonly keys: TokenKeys,
    private readonly expected: Pick<Settings, 'jwtAudience' | 'jwtIssuer'>,
  ) {}

  /** The cache is keyed by the token's `digest`, which is small and no secret. */
  async identify(token: string, digest: string): Promise<Caller> {
    const keysVersion = this.keys.version();
    let verified = keysVersion === undefined ? undefined : this.cache.get(digest);
    if (verified === undefined || verified.keysVersion !== keysVersion) {
      verified = await this.verify(token, keysVersion);
      this.cache.set(digest, verified);
    }
    if (Date.now() >= verified.expiresAt) throw invalidToken(EXPIRED);
    return verified.caller;
  }

  private async verify(token: string, keysVersion: number | undefined): Promise<VerifiedToken> {
    const { getKey, algorithms } = this.keys;
    if (this.verifying >= LIMITS.server.requests) {
      throw overloaded(`${LIMITS.server.requests} tokens are being checked`);
    }
    this.verifying++;
    try {
      const { payload } = await jwtVerify<{ exp: number }>(token, getKey, {
        algorithms,
        audience: this.expected.jwtAudience,
        issuer: this.expected.jwtIssuer,
        requiredClaims: ['exp', 'sub'],
        clockTolerance: CLOCK_SKEW_SECONDS,
      });
      return { caller: userOf(payload.sub), expiresAt: payload.exp * 1000, keysVersion };
    } catch (error) {
      throw error instanceof ApiError ? error : invalidToken(explain(error, algorithms));
    } finally {
      this.verifying--;
    }
  }
}

function userOf(subject: unknown): Caller {
  if (typeof subject === 'string' && SUBJECT.test(subject)) {
    return { role: 'client', name: USER_PREFIX + subject };
  }
  throw invalidToken('The token\'s "sub" must be text of 1 to 255 printable characters.');
}

const FAILED_CLAIMS: Partial<Record<string, string>> = {
  aud: 'The token is for another audience: its "aud" does not name this server.',
  iss: 'The token is from another issuer: its "iss" is not the one that this server trusts.',
  nbf: 'The token is not valid yet: its "nbf" is in the future.',
};

function explain(error: unknown, algorithms: readonly string[]): string {
  if (error instanceof errors.JWTExpired) return EXPIRED;
  if (error instanceof errors.JWTClaimValidationFailed) {
    if (error.reason === 'missing') return `The token has no "${error.claim}".`;
    const failed = error.reason === 'check_failed' ? FAILED_CLAIMS[error.claim] : undefined;
    if (failed !== undefined) return failed;
  }
  if (error instanceof errors.JOSEAlgNotAllowed) {
    return (
      'The token is unsigned, or signed with the wrong kind of key: its "alg" must be one of ' +
      `${algorithms.join(', ')}.`
    );
  }
  if (error instanceof errors.JWKSNoMatchingKey) {
    return 'The token\'s "kid" and "alg" match none of the issuer\'s keys.';
  }
  if (error instanceof errors.JWKSMultipleMatchingKeys) {
    return 'The token needs a "kid" that names just one of the issuer\'s keys.';
  }
  if (error instanceof errors.JWSSignatureVerificationFailed) {
    return "The token's signature is wrong.";
  }
  return `The token is not valid: ${shorten(messageOf(error), 100)}.`;
}
