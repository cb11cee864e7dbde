import { z } from 'zod';
import { ROLES, USER_PREFIX } from '../admission/caller.js';
import { DEFAULT_DATABASE } from '../history/store/location.js';
import type { ServerOptions } from './public-types.js';

const MAX_TIMEOUT_MS = 24 * 60 * 60 * 1000;
const MIN_SECRET_BYTES = 32;
const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

/** Settings are the options once they are checked and have their defaults. */
export type Settings = Readonly<z.output<typeof schema>>;

/** The setting is kept apart from the problem, so that the command line can name its flag. */
export class SettingError extends Error {
  constructor(
    readonly setting: keyof Settings,
    readonly problem: string,
  ) {
    super(`${setting} ${problem}`);
  }
}

export function takesTokens({ jwtKeys, jwtSecret }: Settings): boolean {
  return jwtKeys !== undefined || jwtSecret !== undefined;
}

/** A server is open if anyone who can connect may do anything. */
function isOpen(settings: Settings): boolean {
  return settings.apiKeys.length === 0 && !takesTokens(settings);
}

/** Returns whether the server is open although --public was not given, which may be a mistake. */
export function isOpenByDefault(settings: Settings): boolean {
  return isOpen(settings) && !settings.public;
}

export function describeAccess(settings: Settings): string {
  if (isOpen(settings)) return 'anyone who can connect, with no key';
  const keys = new Set(settings.apiKeys.map(({ name, role }) => `${name} (${role})`));
  const audience = settings.jwtAudience?.map((name) => JSON.stringify(name)).join(' or ');
  return [
    ...(keys.size > 0 ? [`the keys of ${[...keys].join(', ')}`] : []),
    ...(takesTokens(settings) ? [`users with a token for ${audience}`] : []),
  ].join('; ');
}

export function isUrl(location: string): boolean {
  return /^[a-z]+:\/\//i.test(location);
}

export function isLoopback(host: string): boolean {
  return /^(([a-z\d-]+\.)*localhost\.?|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

function wholeNumber(least: number, most: number): z.ZodInt {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.int({ error }).min(least, { error }).max(most, { error });
}

const text = z.string('must be text').min(1, 'must not be empty');

/** A CORS origin is rewritten as browsers send it, so a trailing slash or a capital is harmless. */
const origin = z
  .string()
  .refine(
    (value) =>
      value === '*' || (/^[a-z][a-z\d+.-]*:\/\/[^/*?#@]+\/?$/i.test(value) && URL.canParse(value)),
    'must be origins such as https://app.example.com, or *',
  )
  .transform((value) => {
    if (value === '*') return value;
    // `url.origin` is not used, since it is "null" for a scheme such as capacitor://localhost.
    const { protocol, host } = new URL(value);
    return `${protocol}//${host.toLowerCase()}`;
  });

const NAME_RULE = 'a name of up to 100 characters';
const SECRET_RULE = 'a secret of printable ASCII with no spaces';
const apiKey = z.object({
  name: z.string(NAME_RULE).regex(/^\P{C}{1,100}$/u, NAME_RULE),
  role: z.enum(ROLES, 'the role client, auditor or monitor'),
  secret: z.string(SECRET_RULE).regex(/^[!-~]+$/, SECRET_RULE),
});

/** Token keys come only by https or loopback, since whoever altered them could pose as any user. */
function isSafeToFetch(address: string): boolean {
  const url = URL.parse(address);
  return url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback(url.hostname));
}

const jwtKeys = text.refine(
  (value) => !isUrl(value) || isSafeToFetch(value),
  'must be a file or an https URL (http is for loopback only)',
);

const jwtSecret = text
  .refine(
    (value) => Buffer.byteLength(value) >= MIN_SECRET_BYTES,
    `must have at least ${MIN_SECRET_BYTES} bytes`,
  )
  .refine(
    // A PEM public key is refused as a secret, since anyone who has it could then sign tokens.
    (value) => !value.includes('-----BEGIN'),
    'is a PEM key, not a secret. Give public keys as a JWKS, in KNIGHTQL_JWT_KEYS',
  );

const audiences = z.array(text).min(1, 'must name an audience');

const schema = z.object({
  database: text.default(DEFAULT_DATABASE),
  port: wholeNumber(0, 65535).default(4000),
  host: text.default('127.0.0.1'),
  corsOrigins: z.array(origin, 'must be a list').optional(),
  timeoutMs: wholeNumber(1, MAX_TIMEOUT_MS).default(10_000),
  rateLimit: wholeNumber(0, 1e9).default(0),
  logLevel: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
  public: z.boolean('must be true or false').default(false),
  apiKeys: z.array(apiKey, 'a list').default([]),
  jwtKeys: jwtKeys.optional(),
  jwtSecret: jwtSecret.optional(),
  jwtAudience: z.preprocess((value) => [value].flat(), audiences).optional(),
  jwtIssuer: text.optional(),
  signingKey: text.optional(),
} satisfies { [Name in keyof ServerOptions]-?: z.ZodType<ServerOptions[Name]> });

export function resolveSettings(options: Partial<Record<keyof Settings, unknown>>): Settings {
  const result = schema.safeParse(options, { reportInput: true });
  if (!result.success) throw toSettingError(result.error.issues[0] as z.core.$ZodIssue);

  const settings = result.data;
  const { host, apiKeys } = settings;
  const repeated = apiKeys.findIndex(
    (key, index) => apiKeys.findIndex(({ secret }) => secret === key.secret) < index,
  );
  if (repeated >= 0) throw new SettingError('apiKeys', `repeats a secret in key ${repeated + 1}.`);
  checkTokenSettings(settings);
  if (!isLoopback(host) && isOpenByDefault(settings)) {
    throw new SettingError(
      'host',
      `${JSON.stringify(host)} is beyond loopback, where anyone could read the history. ` +
        'Set KNIGHTQL_API_KEYS or KNIGHTQL_JWT_KEYS, or allow that with --public.',
    );
  }
  return settings;
}

function checkTokenSettings(settings: Settings): void {
  if (!takesTokens(settings)) {
    // A stray audience or issuer suggests a misspelt variable, which could leave the server open.
    const stray = (['jwtAudience', 'jwtIssuer'] as const).find((name) => settings[name]);
    if (stray === undefined) return;
    throw new SettingError(stray, 'also needs KNIGHTQL_JWT_KEYS or KNIGHTQL_JWT_SECRET.');
  }
  if (settings.jwtKeys !== undefined && settings.jwtSecret !== undefined) {
    throw new SettingError('jwtKeys', 'cannot be used with KNIGHTQL_JWT_SECRET. Give one of them.');
  }
  if (settings.jwtAudience === undefined) {
    throw new SettingError(
      'jwtAudience',
      "is required with tokens, or another app's tokens would be accepted.",
    );
  }
  const userLike = settings.apiKeys.findIndex(({ name }) => name.startsWith(USER_PREFIX));
  if (userLike >= 0) {
    throw new SettingError(
      'apiKeys',
      `has a name that begins with "${USER_PREFIX}" in key ${userLike + 1}. ` +
        "Those are for users' tokens.",
    );
  }
}

function toSettingError({
  path: [setting, index],
  message,
  input,
}: z.core.$ZodIssue): SettingError {
  if (setting === 'jwtSecret') return new SettingError(setting, `${message}.`);
  if (setting !== 'apiKeys') {
    return new SettingError(
      setting as keyof Settings,
      `${message}, but is ${JSON.stringify(input)}.`,
    );
  }
  // A key is named by its position, since any part of a malformed key might be the secret.
  const where = typeof index === 'number' ? ` in key ${index + 1}` : '';
  return new SettingError(setting, `needs ${message}${where}. Each key is name:role:secret.`);
}
