import { type Command, Option } from 'commander';
import { resolveSettings, SettingError, type Settings } from '../server/settings.js';
import { UsageError } from './exit.js';

/** A Flag has its argument's placeholder and its description for --help, and an optional parser. */
type Flag = readonly [argument: string, help: string, parse?: (text: string) => unknown];

/** A flag and its variable are named after the setting: --timeout-ms and KNIGHTQL_TIMEOUT_MS. */
const FLAGS = {
  database: ['<location>', 'the history: a SQLite file, or a postgres:// URL'],
  port: ['<number>', 'the port, or 0 for any; KNIGHTQL_PORT overrides PORT', numberIfDigits],
  host: ['<address>', 'the address to listen on'],
  corsOrigins: ['<list>', 'origins that may call the API; by default local ones', splitList],
  timeoutMs: ['<number>', 'how long one computation may run', numberIfDigits],
  rateLimit: ['<number>', 'records a minute for each key or user; 0 for no limit', numberIfDigits],
  logLevel: ['<level>', 'trace, debug, info, warn, error, fatal or silent'],
  signingKey: ['<file>', 'the key that signs proofs; by default a file beside a SQLite history'],
  jwtKeys: ['<file or URL>', "the public keys (JWKS) that check users' tokens"],
  jwtAudience: ['<list>', "a token's aud claim must hold one of these", splitList],
  jwtIssuer: ['<text>', "a token's iss claim must equal this"],
  public: ['', 'with no keys or tokens, serve anyone who can connect'],
} satisfies Partial<Record<keyof Settings, Flag>>;

type FlagName = keyof typeof FLAGS;

/** `serve` has every flag but --database, which is global to all commands. */
export const SERVER_FLAGS = Object.keys(FLAGS).filter((name) => name !== 'database') as FlagName[];

const DEFAULTS = resolveSettings({});

export function addSettings(command: Command, names: readonly FlagName[]): void {
  for (const name of names) {
    const [argument, help, parse]: Flag = FLAGS[name];
    const option = new Option(`${flagOf(name)} ${argument}`.trim(), help).env(variableOf(name));
    if (parse !== undefined) option.argParser(parse);
    command.addOption(option.default(DEFAULTS[name]));
  }
}

/** Returns the command's checked settings. `others` are those that do not come from its flags. */
export function readSettings(
  command: Command,
  others: Partial<Record<keyof Settings, unknown>> = {},
): Settings {
  try {
    return resolveSettings({ ...command.optsWithGlobals(), ...others });
  } catch (error) {
    throw asUsageError(error, command);
  }
}

/** Rewords a SettingError to name the flag or variable at fault. Other errors pass unchanged. */
export function asUsageError(error: unknown, command: Command): unknown {
  if (!(error instanceof SettingError)) return error;
  const { setting, problem } = error;
  const isFlag = command.getOptionValueSourceWithGlobals(setting) === 'cli';
  return new UsageError(`${isFlag ? flagOf(setting) : variableOf(setting)} ${problem}`);
}

/** Parses a flag that may be repeated into the list of its values. */
export function collect(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

export function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
}

export function variableOf(name: keyof Settings): string {
  if (name === 'apiKeys' && process.env.KNIGHTQL_API_KEYS_FILE) return 'KNIGHTQL_API_KEYS_FILE';
  // Many hosting services give the port in PORT.
  if (name === 'port' && process.env.KNIGHTQL_PORT === undefined) return 'PORT';
  return `KNIGHTQL_${name.replace(/[A-Z]/g, '_$&').toUpperCase()}`;
}

/** Other text is left for resolveSettings to refuse, since Number would accept "" and "0x50". */
function numberIfDigits(text: string): number | string {
  return /^\s*\d+\s*$/.test(text) ? Number(text) : text;
}

export function splitList(text: string): string[] {
  return text
    .split(',')
    .map((item) => item.trim())
    .filter((item) => item !== '');
}
