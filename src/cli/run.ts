// The cli folder is the `knightql` program. Each command has a file or folder with a function that
// adds it to Commander. This file adds them all, and turns an error into a line and an exit status.
import { Command, CommanderError } from 'commander';
import { ApiError } from '../errors.js';
import { messageOf } from '../history/errors.js';
import { VERSION } from '../package.js';
import { addBackup } from './backup.js';
import { EXIT, ReportedFault, StatusError } from './exit.js';
import { addExport } from './export.js';
import { addImport } from './import.js';
import { addKeygen } from './keygen.js';
import { addSettings } from './options.js';
import { addPrune } from './prune.js';
import { addQuery } from './query.js';
import { addServe } from './serve.js';
import { warn } from './terminal.js';
import { addVerify } from './verify/index.js';
import { addWatch } from './watch/index.js';

/** Returns the exit status. */
export async function run(args: readonly string[]): Promise<number> {
  const program = new Command('knightql')
    .description('Answers chess-knight problems over GraphQL, and keeps an auditable history.')
    .version(VERSION)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text) => warn(text.replace(/^error: /, '')) })
    .exitOverride();
  addSettings(program, ['database']);
  addServe(program);
  addQuery(program);
  addVerify(program);
  addWatch(program);
  addExport(program);
  addImport(program);
  addBackup(program);
  addPrune(program);
  addKeygen(program);

  try {
    await program.parseAsync(args, { from: 'user' });
    return EXIT.done;
  } catch (error) {
    // Commander has printed the help, the version or its error message.
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
    if (!(error instanceof ReportedFault)) warn(messageOf(error));
    if (error instanceof StatusError) return error.status;
    return error instanceof ApiError ? EXIT.usage : EXIT.failed;
  }
}
