import type { Command } from 'commander';
import { ChainVerifier } from '../history/audit/chain.js';
import { importRecords } from '../history/audit/import.js';
import { verifyExport } from '../history/audit/verify-export.js';
import { InvalidRecordError, VerificationError } from '../history/errors.js';
import type { HistoryRecord } from '../history/format/record.js';
import { plural, quote } from '../notation/text.js';
import { KINDS } from '../service/kinds/index.js';
import { withProgress } from './progress.js';
import { withStore, withInputFile } from './sources.js';
import { headLine, prunedLine } from './verify/report.js';

export function addImport(program: Command): void {
  program
    .command('import')
    .description('verify a whole export and load it into an empty history, all or nothing')
    .argument('<file>', 'a JSON Lines export, or - for standard input')
    .action((path: string, _options, command: Command) => importHistory(path, command));
}

async function importHistory(path: string, command: Command): Promise<void> {
  const chain = new ChainVerifier();
  await withInputFile(path, (file) =>
    withStore(command, 'import', async (store) => {
      await withProgress('Importing', (progress) => {
        const records = verifyExport(file.bytes, chain, (record) => {
          checkKind(record);
          progress.update(file.share());
        });
        return importRecords(store, chain, records);
      }).catch((error: unknown) => {
        throw error instanceof VerificationError
          ? new Error(`${error.message} Nothing was imported.`)
          : error;
      });
      const imported = plural(chain.checked, 'record');
      process.stdout.write(
        `Imported ${imported} into ${store.location}.\n${prunedLine(chain)}${headLine(chain)}`,
      );
    }),
  );
}

/** Refuses an unknown kind of computation, since the API could not show or list such a record. */
function checkKind({ entry: { kind } }: HistoryRecord): void {
  if (!KINDS.includes(kind))
    throw new InvalidRecordError(`is of the kind ${quote(kind)}, which needs a newer KnightQL`);
}
