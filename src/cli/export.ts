import { pipeline } from 'node:stream/promises';
import { type Command, Option } from 'commander';
import { EXPORT_FORMATS, type ExportFormat, exportText } from '../history/audit/export.js';
import { addFilters, filterOf } from './filters.js';
import { withProgress } from './progress.js';
import { withStore } from './sources.js';

export function addExport(program: Command): void {
  const command = program
    .command('export')
    .description('write the history to standard output, oldest record first')
    .addOption(
      new Option('--format <format>', 'jsonl can be verified and imported; csv is for spreadsheets')
        .choices(EXPORT_FORMATS)
        .default('jsonl'),
    )
    .action(exportHistory);
  addFilters(command, 'Filters (export only the records that match all):');
}

async function exportHistory(options: { format: ExportFormat }, command: Command): Promise<void> {
  const filter = filterOf(command);
  await withStore(command, 'read', async (store) => {
    const selection = await store.select(filter);
    const write = (onProgress?: (sequence: number) => void): Promise<void> =>
      pipeline(exportText(selection, options.format, onProgress), process.stdout, {
        end: false,
      }).catch(ignoreClosedPipe);
    // There is no progress bar if the records go to a terminal, where it would be mixed with them.
    if (process.stdout.isTTY) await write();
    else
      await withProgress('Exporting', (progress) =>
        write((sequence) => progress.update(selection.progressAt(sequence))),
      );
  });
}

/** A reader such as `head` may close the pipe early, which is no failure. */
function ignoreClosedPipe(error: unknown): void {
  if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
}
