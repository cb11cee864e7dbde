import { type Command, Option } from 'commander';
import { resolveSettings, SettingError, type Settings } from '../server/settings.js';
import { keysVariable } from './api-keys.js';
import { UsageError } from './exit.js';

export const DEFAULTS = resolveSettings({});

export function databaseOption(): Option {
  return new Option('--database <location>', 'the history: a SQLite file, or a postgres:// URL')
    .env('KNIGHTQL_DATABASE')
    .default(DEFAULTS.database);
}

export function databaseOf(command: Command): string {
  const { database } = command.optsWithGlobals<{ database: string }>();
  return readSettings(command, { database }).database;
}

export function timeoutOption(): Option {
  return new Option('--timeout-ms <number>', 'how long one computation may run')
    .env('KNIGHTQL_TIMEOUT_MS')
    .argParser(numberIfDigits)
    .default(DEFAULTS.timeoutMs);
}

export function signingKeyOption(): Option {
  return new Option(
    '--signing-key <file>',
    'signs checkpoints and receipts; on SQLite, by default a file beside the history',
  ).env('KNIGHTQL_SIGNING_KEY');
}

/** Other text is passed on for the settings to refuse: Number would read "" as 0, and "0x50" too. */
export function numberIfDigits(text: string): number | string {
  return /^\s*\d+\s*$/.test(text) ? Number(text) : text;
}

export function readSettings(
  command: Command,
  given: Partial<Record<keyof Settings, unknown>>,
): Settings {
  try {
    return resolveSettings(given);
  } catch (error) {
    throw asUsageError(error, command);
  }
}

/** Names a bad setting by its flag or variable. Any other error is returned as it is. */
export function asUsageError(error: unknown, command: Command): unknown {
  if (!(error instanceof SettingError)) return error;
  return new UsageError(`${sourceOf(error.setting, command)} ${error.problem}`);
}

/** The variables that are read without commander. */
const OTHER_SOURCES: Partial<Record<keyof Settings, string>> = {
  port: 'PORT',
  public: 'KNIGHTQL_PUBLIC',
  jwtSecret: 'KNIGHTQL_JWT_SECRET',
};

function sourceOf(setting: keyof Settings, command: Command): string {
  if (setting === 'apiKeys') return keysVariable();
  const options = [...command.options, ...(command.parent?.options ?? [])];
  const option = options.find((candidate) => candidate.attributeName() === setting);
  const source = command.getOptionValueSourceWithGlobals(setting);
  if (source === undefined) return OTHER_SOURCES[setting] ?? option?.envVar ?? setting;
  return (source === 'env' ? option?.envVar : option?.long) ?? setting;
}
