// Users' tokens are checked with keys from a shared secret, a JWKS file or a JWKS URL.
import { createReadStream } from 'node:fs';
import {
  createLocalJWKSet,
  errors,
  type JSONWebKeySet,
  type JWK,
  type JWTVerifyGetKey,
} from 'jose';
import type { Logger } from 'pino';
import { ApiError } from '../errors.js';
import { readText } from '../history/format/read-lines.js';
import { messageOf, reasonOf } from '../history/errors.js';
import { isUrl, type Settings } from './settings.js';

export interface TokenKeys {
  readonly algorithms: string[];
  readonly getKey: JWTVerifyGetKey;
  /** Returns a number that changes with the keys, or undefined if none. It refreshes stale keys. */
  version(): number | undefined;
}

const SECRET_ALGORITHMS = ['HS256', 'HS384', 'HS512'];
// prettier-ignore
const PUBLIC_ALGORITHMS = [
  'RS256', 'RS384', 'RS512', 'PS256', 'PS384', 'PS512', 'ES256', 'ES384', 'ES512', 'EdDSA', 'Ed25519',
];

const REFRESH_MS = 10 * 60_000;
const MAX_AGE_MS = 60 * 60_000;
/** Fetches are this far apart, so that nobody's requests can hammer the issuer. */
const PAUSE_MS = { withKeys: 30_000, withoutKeys: 1000 };

type KeySet = ReturnType<typeof createLocalJWKSet>;
const NO_KEYS = createLocalJWKSet({ keys: [] });
const isPublic = (key: JWK): boolean => !('d' in key || 'k' in key);
/** The age is an absolute value, so that a clock that is set back cannot keep keys fresh. */
const ageOf = (time: number): number => Math.abs(Date.now() - time);

/** Returns undefined if the server takes no tokens. */
export async function tokenKeysOf(
  { jwtKeys, jwtSecret }: Settings,
  logger: Logger,
): Promise<TokenKeys | undefined> {
  if (jwtSecret !== undefined) {
    const secret = Buffer.from(jwtSecret);
    return { algorithms: SECRET_ALGORITHMS, getKey: () => secret, version: () => 0 };
  }
  if (jwtKeys === undefined) return undefined;
  return isUrl(jwtKeys) ? remoteKeys(jwtKeys, logger) : localKeys(jwtKeys);
}

async function localKeys(file: string): Promise<TokenKeys> {
  try {
    const getKey = parseKeys(await readText(createReadStream(file)));
    const { keys } = getKey.jwks();
    if (keys.length === 0 || !keys.every(isPublic)) {
      throw new Error('it must hold public keys, and nothing else');
    }
    return { algorithms: PUBLIC_ALGORITHMS, getKey, version: () => 0 };
  } catch (error) {
    const reason = reasonOf(error);
    throw new Error(`Cannot read the keys for tokens from ${file}: ${reason}.`, { cause: error });
  }
}

/** Keeps the last good keys, and replaces them in the background. */
function remoteKeys(url: string, logger: Logger): TokenKeys {
  let [current, fetchedAt] = [NO_KEYS, -Infinity];
  // This is undefined while a fetch is under way.
  let triedAt: number | undefined;
  const hasKeys = (): boolean => current !== NO_KEYS && ageOf(fetchedAt) < MAX_AGE_MS;

  /** Returns the new keys or, if the fetch fails, a function that refuses tokens and says why. */
  async function load(): Promise<JWTVerifyGetKey> {
    triedAt = undefined;
    try {
      const keys = await fetchKeys(url).finally(() => (triedAt = Date.now()));
      // A set with no public keys is reported, but it still withdraws those that were held.
      [current, fetchedAt] = [keys.jwks().keys.some(isPublic) ? keys : NO_KEYS, Date.now()];
      if (current === NO_KEYS) throw new errors.JWKSInvalid('it has no public keys');
      return current;
    } catch (error) {
      logger.error({ url, reason: whyNotFetched(error) }, 'keys for tokens not fetched');
      const message =
        error instanceof errors.JWKSInvalid
          ? `The token cannot be checked with the address in --jwt-keys: ${error.message}.`
          : "The token cannot be checked, since its issuer's keys could not be fetched. Try again shortly.";
      return () => Promise.reject(new ApiError('ISSUER_UNAVAILABLE', message));
    }
  }
  // The first fetch is not awaited: a wrong URL is logged, but an outage does not stop the start.
  let latest = load();
  function refresh(): Promise<JWTVerifyGetKey> {
    const pause = hasKeys() ? PAUSE_MS.withKeys : PAUSE_MS.withoutKeys;
    if (triedAt !== undefined && ageOf(triedAt) >= pause) latest = load();
    return latest;
  }

  return {
    algorithms: PUBLIC_ALGORITHMS,
    version: () => {
      if (ageOf(fetchedAt) >= REFRESH_MS) void refresh();
      return hasKeys() ? fetchedAt : undefined;
    },
    getKey: (header, token) =>
      (hasKeys() ? current : NO_KEYS)(header, token).catch(async (error: unknown) => {
        if (!(error instanceof errors.JWKSNoMatchingKey)) throw error;
        return (await refresh())(header, token);
      }),
  };
}

/** Throws JWKSInvalid if a retry would not help. It follows no redirect, which could be to http. */
async function fetchKeys(url: string): Promise<KeySet> {
  const response = await fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(5000) });
  const [status, text] = [response.status, await response.text()];
  if (status === 200) return parseKeys(text);
  const isOutage = status >= 500 || status === 408 || status === 429;
  throw new (isOutage ? Error : errors.JWKSInvalid)(`it answers with status ${status}`);
}

/** Unlike JSON.parse, this never quotes the text, which may be a private key. */
function parseKeys(text: string): KeySet {
  try {
    return createLocalJWKSet(JSON.parse(text) as JSONWebKeySet);
  } catch {
    let hint = 'such as {"keys": [...]}';
    if (text.includes('BEGIN CERTIFICATE')) hint = 'but X.509 certificates';
    if (text.includes('"jwks_uri"')) hint = 'but an OpenID discovery document. Use its "jwks_uri"';
    throw new errors.JWKSInvalid(`it is not a JWKS, ${hint}`);
  }
}

/** fetch says only "fetch failed", and keeps what happened as the cause. */
function whyNotFetched(error: unknown): string {
  return messageOf(error instanceof TypeError ? (error.cause ?? error) : error);
}
