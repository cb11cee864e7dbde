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
  /**
   * Returns a number that changes each time the keys are replaced, or undefined if there are no
   * usable keys. It also starts a refresh of stale keys.
   */
  version(): number | undefined;
}

const SECRET_ALGORITHMS = ['HS256', 'HS384', 'HS512'];
// prettier-ignore
const PUBLIC_ALGORITHMS = [
  'RS256', 'RS384', 'RS512', 'PS256', 'PS384', 'PS512', 'ES256', 'ES384', 'ES512', 'EdDSA', 'Ed25519',
];

/** Keys from a URL are fetched again at this age, and are no longer trusted at MAX_AGE_MS. */
const REFRESH_MS = 10 * 60_000;
const MAX_AGE_MS = 60 * 60_000;
/** Fetches are at least this far apart, so that requests cannot make us flood the issuer. */
const MIN_FETCH_GAP_MS = { withKeys: 30_000, withoutKeys: 1000 };

type KeySet = ReturnType<typeof createLocalJWKSet>;
const NO_KEYS = createLocalJWKSet({ keys: [] });
/** In a JWK, `d` holds a private key and `k` a shared secret. */
const isPublic = (key: JWK): boolean => !('d' in key || 'k' in key);
/** The age is an absolute value, so that a clock that is set back cannot keep keys fresh. */
const ageOf = (time: number): number => Math.abs(Date.now() - time);

export async function loadTokenKeys(
  { jwtKeys, jwtSecret }: Settings,
  logger: Logger,
): Promise<TokenKeys | undefined> {
  if (jwtSecret !== undefined) {
    const secret = Buffer.from(jwtSecret);
    return { algorithms: SECRET_ALGORITHMS, getKey: () => secret, version: () => 0 };
  }
  if (jwtKeys === undefined) return undefined;
  return isUrl(jwtKeys) ? createRemoteKeys(jwtKeys, logger) : readLocalKeys(jwtKeys);
}

async function readLocalKeys(file: string): Promise<TokenKeys> {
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

/** Fetches keys from a JWKS URL, and keeps the last good ones while it fetches their successors. */
function createRemoteKeys(url: string, logger: Logger): TokenKeys {
  let [current, fetchedAt] = [NO_KEYS, -Infinity];
  // This is when the last fetch ended, or undefined while one is under way.
  let triedAt: number | undefined;
  const hasKeys = (): boolean => current !== NO_KEYS && ageOf(fetchedAt) < MAX_AGE_MS;

  /** Returns the new keys or, if the fetch fails, a function that refuses tokens and says why. */
  async function load(): Promise<JWTVerifyGetKey> {
    triedAt = undefined;
    try {
      const keys = await fetchKeys(url).finally(() => (triedAt = Date.now()));
      // A set with no public keys is an error, but it still withdraws the keys fetched earlier.
      [current, fetchedAt] = [keys.jwks().keys.some(isPublic) ? keys : NO_KEYS, Date.now()];
      if (current === NO_KEYS) throw new errors.JWKSInvalid('it has no public keys');
      return current;
    } catch (error) {
      // fetch says only "fetch failed", and keeps what happened as the cause.
      const reason = messageOf((error as Error).cause ?? error);
      logger.error({ url, reason }, 'keys for tokens not fetched');
      const message =
        error instanceof errors.JWKSInvalid
          ? `The token cannot be checked with the address in --jwt-keys: ${error.message}.`
          : "The token cannot be checked, since its issuer's keys could not be fetched. Try again shortly.";
      return () => Promise.reject(new ApiError('ISSUER_UNAVAILABLE', message));
    }
  }
  // The first fetch is not awaited: a wrong URL is logged, but an outage does not stop the start.
  let latestFetch = load();
  function refresh(): Promise<JWTVerifyGetKey> {
    const gapMs = hasKeys() ? MIN_FETCH_GAP_MS.withKeys : MIN_FETCH_GAP_MS.withoutKeys;
    if (triedAt !== undefined && ageOf(triedAt) >= gapMs) latestFetch = load();
    return latestFetch;
  }

  return {
    algorithms: PUBLIC_ALGORITHMS,
    version: () => {
      if (ageOf(fetchedAt) >= REFRESH_MS) void refresh();
      return hasKeys() ? fetchedAt : undefined;
    },
    getKey: (header, token) =>
      (hasKeys() ? current : NO_KEYS)(header, token).catch(async (error: unknown) => {
        // An unknown key may be one that the issuer has just added, so it prompts a refresh.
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

/** Parses a JWKS. Unlike JSON.parse, it never quotes the text, which may be a private key. */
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
