#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { ApiError } from '../errors.js';
import { messageOf } from '../history/errors.js';
import { VERSION } from '../package.js';
import { addBackup } from './backup.js';
import { EXIT, UsageError } from './exit.js';
import { addExport } from './export.js';
import { addImport } from './import.js';
import { addKeygen } from './keygen.js';
import { databaseOption } from './options.js';
import { addPrune } from './prune.js';
import { addServe } from './serve.js';
import { addVerify } from './verify/index.js';

// An empty variable is how a shell or a container file says "not set".
for (const [name, value] of Object.entries(process.env)) {
  if (value === '' && /^(KNIGHTQL_|PORT$)/.test(name)) Reflect.deleteProperty(process.env, name);
}

// They are for developers, and would be plain text among the JSON lines of the log.
process.noDeprecation = true;

const program = new Command('knightql')
  .description('Answers chess-knight problems over GraphQL, and keeps an auditable history.')
  .version(VERSION)
  .addOption(databaseOption())
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: (text) => report(text.replace(/^error: /, '')) })
  .exitOverride();

for (const add of [addServe, addVerify, addExport, addImport, addBackup, addPrune, addKeygen])
  add(program);

// A reader that has had enough, as `head` has, is no failure, and must not hide the exit status.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.exitCode = EXIT.failed;
});

function report(message: string): void {
  // A mistyped command is quoted back, and may hold a database URL or a signing key.
  const safe = message
    .replace(/(:\/\/[^:/\s]*:)\S*@/g, '$1***@')
    .replace(/(password=)[^&\s'"]*/g, '$1***')
    .replace(/(PRIVATE\+KEY\+)[^\s+]+\+[^\s'"]+/g, '$1***');
  process.stderr.write(`knightql: ${safe.trim().replace(/\s*\n\s*/g, ' ')}\n`);
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has printed the help, the version or its complaint.
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.usage;
  } else {
    report(messageOf(error));
    const isMisuse = error instanceof UsageError || error instanceof ApiError;
    process.exitCode = isMisuse ? EXIT.usage : EXIT.failed;
  }
}
