import { pipeline } from 'node:stream/promises';
import { type Command, Option } from 'commander';
import { EXPORT_FORMATS, type ExportFormat, exportText } from '../history/audit/export.js';
import { HistoryReader } from '../history/read/reader.js';
import { type ExportFilterArgs, parseExportFilter } from '../server/export-filter.js';
import { withProgress } from './progress.js';
import { withDatabase } from './sources.js';

interface Options extends ExportFilterArgs {
  readonly format: ExportFormat;
}

export function addExport(program: Command): void {
  program
    .command('export')
    .description('write the history to standard output, oldest record first')
    .addOption(
      new Option('--format <format>', 'jsonl can be verified and imported; csv is for spreadsheets')
        .choices(EXPORT_FORMATS)
        .default('jsonl'),
    )
    .option('--since <time>', 'from this time on: RFC 3339, or a date for its midnight in UTC')
    .option('--until <time>', 'before this time')
    .option('--kind <kind>', 'only this kind; may be repeated', (kind, kinds?: string[]) => [
      ...(kinds ?? []),
      kind,
    ])
    .action(exportHistory);
}

async function exportHistory(options: Options, command: Command): Promise<void> {
  const filter = parseExportFilter(options, '--');
  await withDatabase(command, 'read', async (database) => {
    const reader = new HistoryReader(database);
    const selection = await reader.select(filter);
    const write = (onProgress?: (sequence: number) => void): Promise<void> =>
      pipeline(exportText(reader, selection, options.format, onProgress), process.stdout, {
        end: false,
      }).catch(ignoreClosedPipe);
    // On a terminal the records are their own progress, and a bar would run through them.
    if (process.stdout.isTTY) await write();
    else
      await withProgress('Exporting', (progress) =>
        write((at) => progress.update(selection.shareAt(at))),
      );
  });
}

/** The reader has had enough, as `head` has. */
function ignoreClosedPipe(error: unknown): void {
  if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
}
