import { type Command, Option } from 'commander';
import { describeAccess, isOpenByDefault, type Settings } from '../server/settings.js';
import { readApiKeys, refuseMisspeltKeys } from './api-keys.js';
import { EXIT, UsageError } from './exit.js';
import {
  asUsageError,
  databaseOf,
  DEFAULTS,
  numberIfDigits,
  readSettings,
  signingKeyOption,
  timeoutOption,
} from './options.js';

export function addServe(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('migrate the history and serve the API (the default command)')
    .addOption(
      new Option('--port <number>', `0 for any free port; by default PORT, or ${DEFAULTS.port}`)
        .env('KNIGHTQL_PORT')
        .argParser(numberIfDigits),
    )
    .addOption(
      new Option('--host <address>', 'where to listen').env('KNIGHTQL_HOST').default(DEFAULTS.host),
    )
    .addOption(
      new Option(
        '--cors-origins <list>',
        'sites whose pages may call the API; by default local ones',
      )
        .env('KNIGHTQL_CORS_ORIGINS')
        .argParser(splitList),
    )
    .addOption(timeoutOption())
    .addOption(
      new Option(
        '--rate-limit <number>',
        'records a minute for each key or user; by default no limit',
      )
        .env('KNIGHTQL_RATE_LIMIT')
        .argParser(numberIfDigits),
    )
    .addOption(
      new Option('--log-level <level>', 'of the JSON lines on standard error')
        .env('KNIGHTQL_LOG_LEVEL')
        .default(DEFAULTS.logLevel),
    )
    .addOption(signingKeyOption())
    .addOption(
      new Option('--jwt-keys <file or URL>', "the JWKS that signs users' tokens").env(
        'KNIGHTQL_JWT_KEYS',
      ),
    )
    .addOption(
      new Option('--jwt-audience <list>', "a token's aud must hold one of these")
        .env('KNIGHTQL_JWT_AUDIENCE')
        .argParser(splitList),
    )
    .addOption(
      new Option('--jwt-issuer <text>', "what a token's iss must be").env('KNIGHTQL_JWT_ISSUER'),
    )
    // Not by commander's env(), which would take KNIGHTQL_PUBLIC=false for true.
    .option(
      '--public',
      'with no keys or tokens, serve anyone who can connect (env: KNIGHTQL_PUBLIC)',
    )
    .addHelpText(
      'after',
      '\nKeys: KNIGHTQL_API_KEYS=name:role:secret,... with the role client, auditor or monitor.\n' +
        'Or one a line, in the file that KNIGHTQL_API_KEYS_FILE names.\n' +
        'Tokens that are signed with a shared secret: KNIGHTQL_JWT_SECRET, in place of --jwt-keys.',
    )
    // As the default command it is handed any word that names no other.
    .allowExcessArguments()
    .action((_options, command: Command) => serve(command));
}

async function serve(command: Command): Promise<void> {
  const [stray] = command.args;
  if (stray !== undefined) {
    throw new UsageError(`${JSON.stringify(stray)} is not a command. See knightql --help.`);
  }
  const settings = await settingsOf(command);
  if (isOpenByDefault(settings)) refuseMisspeltKeys();
  const stopRequested = nextSignal();
  // Loaded here, so that the other commands and a mistyped flag do not wait for it.
  const { start } = await import('../server/start.js');
  const { server, logger } = await start(settings).catch((error: unknown) => {
    throw asUsageError(error, command);
  });
  process.stdout.write(
    'KnightQL is ready.\n' +
      `  Explorer            ${server.url}/\n` +
      `  API and playground  ${server.url}/graphql\n` +
      `  History             ${server.database}\n` +
      `  Open to             ${describeAccess(settings)}\n`,
  );
  logger.info({ signal: await stopRequested }, 'stopping');
  await server.close();
}

async function settingsOf(command: Command): Promise<Settings> {
  const options = command.opts();
  const { PORT, KNIGHTQL_PUBLIC, KNIGHTQL_JWT_SECRET } = process.env;
  return readSettings(command, {
    ...options,
    database: databaseOf(command),
    port: options.port ?? (PORT && numberIfDigits(PORT)),
    public: options.public ?? (KNIGHTQL_PUBLIC && booleanIfKnown(KNIGHTQL_PUBLIC)),
    apiKeys: await readApiKeys(),
    jwtSecret: KNIGHTQL_JWT_SECRET,
  });
}

function splitList(text: string): string[] {
  return text
    .split(',')
    .map((item) => item.trim())
    .filter((item) => item !== '');
}

function booleanIfKnown(text: string): boolean | string {
  if (/^(1|true|yes|on)$/i.test(text)) return true;
  return /^(0|false|no|off)$/i.test(text) ? false : text;
}

/** npm and a terminal may each pass on one Ctrl-C, so only a later signal means "stop now". */
const SAME_SIGNAL_MS = 1000;

function nextSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    let firstAt: number | undefined;
    const onSignal = (signal: NodeJS.Signals): void => {
      firstAt ??= performance.now();
      if (performance.now() - firstAt > SAME_SIGNAL_MS) process.exit(EXIT.failed);
      resolve(signal);
    };
    process.on('SIGINT', onSignal).on('SIGTERM', onSignal).on('SIGHUP', onSignal);
  });
}
