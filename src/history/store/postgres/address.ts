// The URL is parsed here because the driver's own parser gives sslmode other meanings than
// PostgreSQL's manual does, and silently drops parameters that it does not know.
import { existsSync, readFileSync } from 'node:fs';
import { homedir, userInfo } from 'node:os';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import type { ClientConfig } from 'pg';
import { quote } from '../../../notation/text.js';
import { HistoryError, messageOf } from '../../errors.js';

type Tls = NonNullable<ClientConfig['ssl']>;
type UrlParameters = ReadonlyMap<string, string>;

export interface Address {
  readonly location: string;
  /** These configurations, with and without TLS, are tried in order. */
  readonly attempts: readonly [ClientConfig, ...ClientConfig[]];
}

/** Its groups are the scheme, the user, the password, the server, the path and the query. */
const URL_PARTS = /^(\w+:\/\/)(?:([^:/?#]*)(?::([^/?#]*))?@)?([^/?#@]*)(\/[^?#@]*)?(?:\?([^#]*))?$/;
const HOST_AND_PORT = /^(?:\[(.*)\]|([^:]*))(?::(.*))?$/s;

/** An @ in any parameter but these is probably the end of a badly escaped password. */
const MAY_CONTAIN_AT_SIGN = /^(user|password|dbname|host|options|application_name|ssl\w+)=/;

const TLS_VARIABLES = {
  sslmode: 'PGSSLMODE',
  sslrootcert: 'PGSSLROOTCERT',
  sslcert: 'PGSSLCERT',
  sslkey: 'PGSSLKEY',
} as const;

const DRIVER_PARAMETERS = [
  'options',
  'application_name',
  'sslnegotiation',
  'statement_timeout',
  'lock_timeout',
  'idle_in_transaction_session_timeout',
];

const SUPPORTED = [
  ...['host', 'port', 'user', 'password', 'dbname', 'ssl'],
  ...Object.keys(TLS_VARIABLES),
  ...DRIVER_PARAMETERS,
];

/** These settings ask for what happens anyway, so they need no warning. */
const REDUNDANT =
  /^(sslcompression=0|sslsni=1|requiressl=0|uselibpqcompat=true|(channel_binding|gssencmode)=disable)$/;

export function parseAddress(url: string): Address {
  const { location, parameters } = readUrl(url);
  const refused = unsupportedParameters(parameters).find(asksForProtection);
  if (refused !== undefined) {
    throw new HistoryError(
      `The PostgreSQL URL has the parameter ${quote(refused[0])}, whose protection KnightQL ` +
        'cannot give. Remove it, and ask for TLS with sslmode, sslrootcert, sslcert and sslkey.',
    );
  }

  const port = parameters.get('port');
  if (port && !(/^\d+$/.test(port) && Number(port) <= 65535)) throw malformed();
  const config: ClientConfig = {
    ...Object.fromEntries([...parameters].filter(([name]) => DRIVER_PARAMETERS.includes(name))),
    host: parameters.get('host'),
    port: port ? Number(port) : undefined,
    user: parameters.get('user') || process.env.PGUSER || systemUser(),
    password: parameters.get('password'),
    database: parameters.get('dbname'),
  };

  const isSocket = (config.host || process.env.PGHOST)?.startsWith('/') === true;
  const [first, ...rest] = isSocket ? [false] : tlsAttempts(parameters);
  return {
    location,
    attempts: [{ ...config, ssl: first }, ...rest.map((ssl) => ({ ...config, ssl }))],
  };
}

export function ignoredParameters(url: string): string[] {
  return unsupportedParameters(readUrl(url).parameters)
    .filter((parameter) => !asksForProtection(parameter))
    .map(([name]) => name);
}

/** Returns every part of the URL as a parameter. If a name is repeated, the last value wins. */
function readUrl(url: string): { location: string; parameters: UrlParameters } {
  // A password with an unescaped / ? or # is refused, since the rest of it would be parsed as
  // another part of the URL, and then printed.
  const [, scheme, user = '', password = '', server = '', path = '', query = ''] =
    URL_PARTS.exec(url.trim()) ?? [];
  const hasStrayPassword = query
    .split('&')
    .some((part) => part.includes('@') && !MAY_CONTAIN_AT_SIGN.test(part));
  if (scheme === undefined || hasStrayPassword) throw malformed();

  const [, ipv6, host = '', port = ''] = HOST_AND_PORT.exec(server) ?? [];
  const parts = { user, password, host: ipv6 ?? host, port, dbname: path.slice(1) };
  const parameters = new Map(Object.entries(parts).map(([name, text]) => [name, unescape(text)]));
  // Plus signs are escaped first, since URLSearchParams would turn them into spaces.
  for (const [name, value] of new URLSearchParams(query.replaceAll('+', '%2B'))) {
    if (value !== '' || !parameters.has(name)) parameters.set(name, value);
  }
  return { location: `${scheme}${user ? `${user}@` : ''}${server}${path}`, parameters };
}

function unsupportedParameters(parameters: UrlParameters): [name: string, value: string][] {
  return [...parameters].filter(
    ([name, value]) =>
      value !== '' && !SUPPORTED.includes(name) && !REDUNDANT.test(`${name}=${value}`),
  );
}

/** Returns whether a parameter demands some security feature, so that ignoring it is unsafe. */
function asksForProtection([name, value]: [string, string]): boolean {
  if (/^(channel_?binding|gssencmode)$/i.test(name)) return value !== 'prefer';
  return /ssl|tls|^require/i.test(name);
}

/** The driver would take the user's name only from $USER, which containers often leave unset. */
function systemUser(): string | undefined {
  try {
    return userInfo().username;
  } catch {
    // A container may run under a user id that has no name.
    return undefined;
  }
}

/** Returns the TLS settings that sslmode asks for, in the order to try them. False is no TLS. */
function tlsAttempts(parameters: UrlParameters): [Tls, ...Tls[]] {
  const setting = (name: keyof typeof TLS_VARIABLES): string | undefined =>
    parameters.get(name) || process.env[TLS_VARIABLES[name]] || undefined;
  const root = setting('sslrootcert');
  const mode =
    modeInUrl(parameters) ?? setting('sslmode') ?? (root === 'system' ? 'verify-full' : 'prefer');
  if (mode === 'disable') return [false];

  const ca = root === 'system' ? undefined : readPem(root, 'root.crt');
  // As in psql, a file that is missing is no error unless it is needed.
  if (ca === undefined && root !== undefined && root !== 'system' && mode.startsWith('verify')) {
    throw new HistoryError(`Cannot read a TLS file for PostgreSQL: ${root} does not exist.`);
  }
  const client = {
    cert: readPem(setting('sslcert'), 'postgresql.crt'),
    key: readPem(setting('sslkey'), 'postgresql.key'),
  };
  const checkNothing = { ...client, rejectUnauthorized: false };
  const checkAuthority = { ...client, ca, checkServerIdentity: () => undefined };
  const checkAuthorityAndHost = { ...client, ca };
  // As in psql, a root certificate is always used if it exists.
  const encrypted =
    root === 'system' ? checkAuthorityAndHost : ca === undefined ? checkNothing : checkAuthority;

  switch (mode) {
    case 'allow':
      return [false, encrypted];
    case 'prefer':
      return [encrypted, false];
    case 'require':
      return [encrypted];
    case 'verify-ca':
      // With no root certificate the host name must match too, since anyone can get a certificate
      // from a public authority.
      return [ca === undefined ? checkAuthorityAndHost : checkAuthority];
    case 'verify-full':
      return [checkAuthorityAndHost];
    case 'no-verify':
      return [checkNothing];
    default:
      throw new HistoryError(
        `sslmode ${JSON.stringify(mode)} is unknown. ` +
          'Give disable, allow, prefer, require, verify-ca or verify-full.',
      );
  }
}

/** A URL that asks for TLS by any parameter must not fall back to plain text by default. */
function modeInUrl(parameters: UrlParameters): string | undefined {
  const [mode, ssl] = [parameters.get('sslmode'), parameters.get('ssl')];
  if (mode) return mode;
  if (ssl === '0' || ssl === 'false') return 'disable';
  if (ssl === 'no-verify') return ssl;
  const asksForTls = ['ssl', 'sslrootcert', 'sslcert', 'sslkey'].some((name) =>
    parameters.has(name),
  );
  return asksForTls ? 'verify-full' : undefined;
}

/** Reads the given file, or else psql's default one. Returns undefined if it does not exist. */
function readPem(given: string | undefined, usualName: string): string | undefined {
  try {
    // homedir() is inside the try, because it throws for a user who has no home folder.
    const file = given ?? join(homedir(), '.postgresql', usualName);
    return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
  } catch (error) {
    if (given === undefined) return undefined;
    throw new HistoryError(`Cannot read a TLS file for PostgreSQL: ${messageOf(error)}.`);
  }
}

function malformed(): HistoryError {
  return new HistoryError(
    'The PostgreSQL URL is malformed. Write postgres://user:password@host:port/database, ' +
      'and percent-encode any of @ / ? # % in the password.',
  );
}
