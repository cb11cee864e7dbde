import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { withProgress } from './progress.js';
import { withStore } from './sources.js';

export function addBackup(program: Command): void {
  program
    .command('backup')
    .description('make a consistent copy of a SQLite history, even while a server writes to it')
    .argument('<file>', 'the new file to write the copy to')
    .action((path: string, _options, command: Command) => copyHistory(resolve(path), command));
}

async function copyHistory(destination: string, command: Command): Promise<void> {
  if (existsSync(`${destination}-wal`)) {
    throw new Error(
      `${destination}-wal exists already, and SQLite would take it for part of the copy. Move it away, or give another name.`,
    );
  }
  await withStore(command, 'read', (store) =>
    withProgress('Copying', (progress) =>
      store.backUp(destination, (share) => progress.update(share)),
    ),
  );
  process.stdout.write(`Copied the history to ${destination}.\n`);
}
