import { resolve } from 'node:path';
import type { Command } from 'commander';
import { withProgress } from './progress.js';
import { withDatabase } from './sources.js';

export function addBackup(program: Command): void {
  program
    .command('backup')
    .description('make a consistent copy of a SQLite history, also while a server writes to it')
    .argument('<file>', 'the copy, which must not exist yet')
    .action((path: string, _options, command: Command) => backUp(resolve(path), command));
}

async function backUp(destination: string, command: Command): Promise<void> {
  await withDatabase(command, 'read', (database) =>
    withProgress('Copying', (progress) =>
      database.read((manager) =>
        database.dialect.backUp(manager, destination, (share) => progress.update(share)),
      ),
    ),
  );
  process.stdout.write(`Copied the history to ${destination}.\n`);
}
