import type { Command } from 'commander';
import { z } from 'zod';
import { describeAccess, isOpenByDefault, type Settings } from '../server/settings.js';
import { readApiKeys, refuseMisspeltKeyVariables } from './api-keys.js';
import { EXIT, UsageError } from './exit.js';
import { addSettings, asUsageError, readSettings, SERVER_FLAGS } from './options.js';

export function addServe(program: Command): void {
  const command: Command = program
    .command('serve', { isDefault: true })
    .description('migrate the history and serve the API (the default command)')
    .addHelpText(
      'after',
      '\nTo require API keys, set KNIGHTQL_API_KEYS=name:role:secret,... or set\n' +
        'KNIGHTQL_API_KEYS_FILE to a file with one key on each line. The role is client,\n' +
        'auditor or monitor. If tokens are signed with a shared secret, set\n' +
        'KNIGHTQL_JWT_SECRET in place of --jwt-keys.',
    )
    // Commander passes an unknown command to the default one, so `serve` reports it.
    .allowExcessArguments()
    .action(() => serve(command));
  addSettings(command, SERVER_FLAGS);
}

async function serve(command: Command): Promise<void> {
  const [unknownName] = command.args;
  if (unknownName !== undefined) {
    throw new UsageError(`${JSON.stringify(unknownName)} is not a command. See knightql --help.`);
  }
  const settings = await settingsOf(command);
  if (isOpenByDefault(settings)) refuseMisspeltKeyVariables();
  const stopRequested = nextSignal();
  // The server is loaded only here, so that other commands and usage errors do not wait for it.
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
  const { KNIGHTQL_PUBLIC, KNIGHTQL_JWT_SECRET } = process.env;
  // Commander turns --public on whenever its variable is set, even to "false", so the variable is
  // parsed here. A value that is not a boolean is passed on, for the settings to refuse.
  const isFromVariable = command.getOptionValueSource('public') === 'env';
  const variableValue = z.stringbool().safeParse(KNIGHTQL_PUBLIC).data ?? KNIGHTQL_PUBLIC;
  return readSettings(command, {
    ...(isFromVariable && { public: variableValue }),
    apiKeys: await readApiKeys(),
    jwtSecret: KNIGHTQL_JWT_SECRET,
  });
}

/** Signals within this time count as one, since npm and a terminal may each pass on a Ctrl-C. */
const SAME_SIGNAL_MS = 1000;

/** Resolves at the first signal to stop. A second one, later on, ends the process at once. */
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
