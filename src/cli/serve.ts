import { type Command, Option } from 'commander';
import { resolveSettings, SettingError, type Settings } from '../server/settings.js';
import { EXIT, UsageError } from './exit.js';
import { databaseOf } from './options.js';

export function addServe(program: Command): void {
  const defaults = resolveSettings({});
  program
    .command('serve', { isDefault: true })
    .description('migrate the history and serve the API (the default command)')
    .addOption(
      new Option('--port <number>', `0 for any free port (default: PORT, or ${defaults.port})`)
        .env('KNIGHTQL_PORT')
        .argParser(numberIfDigits),
    )
    .addOption(
      new Option('--host <address>', 'where to listen').env('KNIGHTQL_HOST').default(defaults.host),
    )
    .addOption(
      new Option('--timeout-ms <number>', 'how long one computation may run')
        .env('KNIGHTQL_TIMEOUT_MS')
        .argParser(numberIfDigits)
        .default(defaults.timeoutMs),
    )
    .addOption(
      new Option('--log-level <level>', 'of the JSON lines on standard error')
        .env('KNIGHTQL_LOG_LEVEL')
        .default(defaults.logLevel),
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
  const settings = readSettings(command);
  const stopRequested = nextSignal();
  // Loaded here, so that the other commands and a mistyped flag do not wait for it.
  const { startServer } = await import('../server/start.js');
  const server = await startServer(settings);
  process.stdout.write(
    'KnightQL is ready.\n' +
      `  API and playground  ${server.url}/graphql\n` +
      `  History             ${server.database}\n`,
  );
  await stopRequested;
  await server.close();
}

function readSettings(command: Command): Settings {
  const options = command.opts();
  const { PORT } = process.env;
  try {
    return resolveSettings({
      ...options,
      database: databaseOf(command),
      port: options.port ?? (PORT === undefined ? undefined : numberIfDigits(PORT)),
    });
  } catch (error) {
    if (!(error instanceof SettingError)) throw error;
    throw new UsageError(`${sourceOf(error.setting, command)} ${error.problem}`);
  }
}

/** Other text is passed on for the settings to refuse: Number would read "" as 0, and "0x50" too. */
function numberIfDigits(text: string): number | string {
  return /^\s*\d+\s*$/.test(text) ? Number(text) : text;
}

/** The flag or variable that a setting came from. */
function sourceOf(setting: keyof Settings, command: Command): string {
  const source = command.getOptionValueSource(setting);
  if (setting === 'port' && source === undefined) return 'PORT';
  const option = command.options.find((candidate) => candidate.attributeName() === setting);
  return (source === 'env' ? option?.envVar : option?.long) ?? setting;
}

/** npm and a terminal may each pass on one Ctrl-C, so only a later signal means "stop now". */
const SAME_SIGNAL_MS = 1000;

function nextSignal(): Promise<void> {
  return new Promise((resolve) => {
    let firstAt: number | undefined;
    const onSignal = (): void => {
      firstAt ??= performance.now();
      if (performance.now() - firstAt > SAME_SIGNAL_MS) process.exit(EXIT.failed);
      resolve();
    };
    process.on('SIGINT', onSignal).on('SIGTERM', onSignal);
  });
}
