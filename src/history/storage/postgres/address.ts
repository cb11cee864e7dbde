// Reads a postgres:// URL as psql does, where the driver would read it differently.
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ClientConfig } from 'pg';
import { type ConnectionOptions, parse } from 'pg-connection-string';
import { HistoryError, messageOf } from '../../errors.js';

type Tls = NonNullable<ClientConfig['ssl']>;

export interface Address {
  /** With no password or other parameter, so that it is fit to print. */
  readonly location: string;
  /** The ways to connect, with and without TLS, in the order in which to try them. */
  readonly attempts: readonly [ClientConfig, ...ClientConfig[]];
}

/** Its groups are the scheme, the user, the host, the path and the query. */
const URL_PARTS = /^(\w+:\/\/)(?:([^:/?#]*)(?::[^/?#]*)?@)?([^/?#@]*)(\/[^?#@]*)?(?:\?([^#]*))?$/;

const MAY_HOLD_AT = /^(user|password|dbname|host|options|application_name|ssl\w+)=/;

/** The parameters that say how to use TLS, and the variables that stand in for them. */
const TLS_VARIABLES = {
  sslmode: 'PGSSLMODE',
  sslrootcert: 'PGSSLROOTCERT',
  sslcert: 'PGSSLCERT',
  sslkey: 'PGSSLKEY',
} as const;

export function parseAddress(url: string): Address {
  // An unescaped / ? or # in a password would move the rest of it into what is printed.
  const [, scheme, user, host = '', path = '', query = ''] = URL_PARTS.exec(url.trim()) ?? [];
  const parameters = new URLSearchParams(query);
  const hasStrayPassword = query
    .split('&')
    .some((part) => part.includes('@') && !MAY_HOLD_AT.test(part));
  if (scheme === undefined || hasStrayPassword) throw malformed();

  const tls = (name: keyof typeof TLS_VARIABLES): string | undefined =>
    parameters.get(name) || process.env[TLS_VARIABLES[name]] || undefined;
  const config = parseWithoutTls(url.trim(), parameters);
  const isSocket = (config.host || process.env.PGHOST)?.startsWith('/') === true;
  const [first, ...rest] = isSocket ? [false] : tlsAttempts(tls, parameters);
  return {
    location: `${scheme}${user ? `${user}@` : ''}${host}${path}`,
    attempts: [{ ...config, ssl: first }, ...rest.map((ssl) => ({ ...config, ssl }))],
  };
}

function parseWithoutTls(url: string, parameters: URLSearchParams): ClientConfig {
  const others = new URLSearchParams(parameters);
  for (const name of [...Object.keys(TLS_VARIABLES), 'ssl', 'uselibpqcompat']) others.delete(name);
  let options: ConnectionOptions;
  try {
    // The driver's parser needs a path after an empty host.
    options = parse(`${url.replace(/\?.*/, '').replace(/@$/, '@/')}?${others.toString()}`);
  } catch {
    throw malformed();
  }
  const { port, database, dbname } = options;
  return {
    ...(options as ClientConfig),
    port: port ? Number(port) : undefined,
    database: typeof dbname === 'string' ? dbname : (database ?? undefined),
  };
}

function tlsAttempts(
  setting: (name: keyof typeof TLS_VARIABLES) => string | undefined,
  parameters: URLSearchParams,
): [Tls, ...Tls[]] {
  const root = setting('sslrootcert');
  const mode = setting('sslmode') ?? defaultMode(root, parameters);
  if (mode === 'disable') return [false];

  const ca = root === 'system' ? undefined : readPem(root, 'root.crt');
  const client = {
    cert: readPem(setting('sslcert'), 'postgresql.crt'),
    key: readPem(setting('sslkey'), 'postgresql.key'),
  };
  const unchecked = { ...client, rejectUnauthorized: false };
  const byAuthority = { ...client, ca, checkServerIdentity: () => undefined };
  const byName = { ...client, ca };
  // As in psql, a root certificate that is there is always used.
  const encrypted = root === 'system' ? byName : ca === undefined ? unchecked : byAuthority;

  switch (mode) {
    case 'allow':
      return [false, encrypted];
    case 'prefer':
      return [encrypted, false];
    case 'require':
      return [encrypted];
    case 'verify-ca':
      // Anyone can get a certificate from a public authority, so then the name must match too.
      return [ca === undefined ? byName : byAuthority];
    case 'verify-full':
      return [byName];
    case 'no-verify':
      return [unchecked];
    default:
      throw new HistoryError(
        `sslmode ${JSON.stringify(mode)} is unknown. ` +
          'Give disable, allow, prefer, require, verify-ca or verify-full.',
      );
  }
}

/** A URL that asks for TLS in some other way than by sslmode must not fall back to plain text. */
function defaultMode(root: string | undefined, parameters: URLSearchParams): string {
  const ssl = parameters.get('ssl');
  if (ssl === '0' || ssl === 'false') return 'disable';
  if (ssl === 'no-verify') return ssl;
  const asksForTls = [...parameters.keys()].some((name) => name.startsWith('ssl'));
  return asksForTls || root === 'system' ? 'verify-full' : 'prefer';
}

/** The file that was named, or else the one that psql looks for, if that exists. */
function readPem(given: string | undefined, usualName: string): string | undefined {
  const file = given ?? join(homedir(), '.postgresql', usualName);
  if (given === undefined && !existsSync(file)) return undefined;
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    throw new HistoryError(`Cannot read a TLS file for PostgreSQL: ${messageOf(error)}.`);
  }
}

function malformed(): HistoryError {
  return new HistoryError(
    'The PostgreSQL URL is malformed. Write postgres://user:password@host:port/database, ' +
      'and percent-encode any of @ / ? # % in the password.',
  );
}
