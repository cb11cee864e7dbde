import { z } from 'zod';
import { DEFAULT_DATABASE } from '../history/storage/data-source.js';
import { LIMITS } from '../service/limits.js';

const MAX_TIMEOUT_MS = 24 * 60 * 60 * 1000;

export const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

export interface ServerOptions {
  /** The SQLite file of the history. Default: knightql.sqlite. */
  readonly database?: string;
  /** 0 takes any free port. Default: 4000. */
  readonly port?: number;
  /** Default: 127.0.0.1. */
  readonly host?: string;
  /** How long one computation may run. Default: 10000. */
  readonly timeoutMs?: number;
  /** Logs are JSON lines on standard error. Default: info. */
  readonly logLevel?: (typeof LOG_LEVELS)[number];
}

export type Settings = Required<ServerOptions>;

/** A setting that cannot work. The command line puts the flag or variable in place of `setting`. */
export class SettingError extends Error {
  constructor(
    readonly setting: keyof Settings,
    readonly problem: string,
  ) {
    super(`${setting} ${problem}`);
  }
}

function wholeNumber(least: number, most: number): z.ZodInt {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.int({ error }).min(least, { error }).max(most, { error });
}

const text = z.string({ error: 'must be text' }).min(1, { error: 'must not be empty' });

const schema: z.ZodType<Settings> = z.object({
  database: text.default(DEFAULT_DATABASE),
  port: wholeNumber(0, 65535).default(4000),
  host: text.default('127.0.0.1'),
  timeoutMs: wholeNumber(1, MAX_TIMEOUT_MS).default(LIMITS.computation.defaultTimeoutMs),
  logLevel: z
    .enum(LOG_LEVELS, { error: `must be one of ${LOG_LEVELS.join(', ')}` })
    .default('info'),
});

/** Checks the options and fills in the defaults. */
export function resolveSettings(options: Partial<Record<keyof Settings, unknown>>): Settings {
  const result = schema.safeParse(options, { reportInput: true });
  if (result.success) return result.data;
  const [{ path, message, input }] = result.error.issues as [z.core.$ZodIssue];
  throw new SettingError(path[0] as keyof Settings, `${message}, but is ${JSON.stringify(input)}.`);
}
