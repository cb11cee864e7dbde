import type { Command } from 'commander';
import { ChainVerifier } from '../../history/audit/chain.js';
import { verifyExport } from '../../history/audit/verify-export.js';
import { verifyStored } from '../../history/audit/verify-stored.js';
import { VerificationError } from '../../history/errors.js';
import type { HistoryRecord } from '../../history/format/record.js';
import { type Filter, matches } from '../../history/filter.js';
import { UsageError } from '../exit.js';
import { withProgress } from '../progress.js';
import { withStore, withInputFile } from '../sources.js';
import { checkpointOf, type VerifyOptions } from './options.js';
import type { Recomputation } from './recomputation.js';
import { describeChain, prunedLine } from './report.js';

/** Verifies the stored history or --file. `filter` only chooses the records to solve again. */
export async function verifyChain(
  command: Command,
  options: VerifyOptions,
  filter: Filter,
  recomputation: Recomputation | undefined,
): Promise<void> {
  const { file, partial } = options;
  if (partial === true && file === undefined) {
    throw new UsageError('--partial is for a filtered export: give --file too.');
  }
  const chain = new ChainVerifier({ checkpoint: await checkpointOf(options), partial });

  // The records are verified as they are read, so reading them all is what runs the check.
  const readAll = (records: AsyncIterable<HistoryRecord>, share: () => number): Promise<void> =>
    withProgress('Verifying', async (progress) => {
      for await (const record of records) {
        if (recomputation !== undefined && matches(filter, record)) {
          const problem = await recomputation.check(record);
          if (problem !== undefined) progress.print(problem);
        }
        progress.update(share());
      }
    });

  try {
    if (file === undefined) {
      await withStore(command, 'read', async (store) => {
        const everything = await store.select({});
        await readAll(verifyStored(store, chain), () =>
          everything.progressAt(chain.nextSequence - 1),
        );
        await store.checkIndexes();
      });
    } else {
      await withInputFile(file, ({ bytes, share }) => readAll(verifyExport(bytes, chain), share));
    }
  } catch (error) {
    if (!(error instanceof VerificationError)) throw error;
    process.stdout.write(prunedLine(chain));
    const startsWithGap = chain.checked === 0 && chain.gaps > 0;
    if (startsWithGap && file !== undefined && partial !== true) {
      error.message += " If the export is a filtered one, or a client's, add --partial.";
    }
    throw error;
  }
  process.stdout.write(describeChain(chain));
}
