import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { SignJWT } from 'jose';
import { onTestFinished } from 'vitest';

export const AUDIENCE = 'game';

export const inSeconds = (seconds: number) => Math.floor(Date.now() / 1000) + seconds;

/** Signs a token that is valid for an hour, unless `claims` say otherwise. */
export function signToken(
  key: Parameters<SignJWT['sign']>[0],
  header: { alg: string; kid?: string },
  claims: Record<string, unknown>,
) {
  return new SignJWT({ aud: AUDIENCE, exp: inSeconds(3600), ...claims })
    .setProtectedHeader(header)
    .sign(key);
}

const KEY_PAIRS = {
  RS256: () => generateKeyPairSync('rsa', { modulusLength: 2048 }),
  ES256: () => generateKeyPairSync('ec', { namedCurve: 'P-256' }),
  EdDSA: () => generateKeyPairSync('ed25519'),
};

/** Makes a key pair such as an app's login service signs its tokens with. */
export function issuerKey(kid: string, alg: keyof typeof KEY_PAIRS = 'ES256') {
  const { publicKey, privateKey } = KEY_PAIRS[alg]();
  return {
    publicKey,
    privateKey,
    jwk: { ...publicKey.export({ format: 'jwk' }), kid },
    sign: (claims: Record<string, unknown>) => signToken(privateKey, { alg, kid }, claims),
  };
}

type IssuerKey = ReturnType<typeof issuerKey>;

const jwksOf = (keys: IssuerKey[]) => JSON.stringify({ keys: keys.map(({ jwk }) => jwk) });

export function jwksFile(folder: string, keys: IssuerKey[]) {
  const file = join(folder, 'jwks.json');
  writeFileSync(file, jwksOf(keys));
  return file;
}

/** Serves a JWKS on loopback until the test ends. Change `keys` or `answer` at any time. */
export async function startIssuer(keys: IssuerKey[]) {
  const publish = (response: ServerResponse): unknown => response.end(jwksOf(issuer.keys));
  const issuer = { url: '', keys, fetches: 0, publish, answer: publish };
  const server = createServer((_request, response) => {
    issuer.fetches++;
    issuer.answer(response);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  issuer.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/jwks.json`;
  return issuer;
}
