import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { VerificationError } from '../history/errors.js';
import { findPrunable, prune, type PrunedRange } from '../history/audit/prune.js';
import { plural } from '../notation/text.js';
import { parseTimeOrAge } from '../server/filter-args.js';
import { UsageError } from './exit.js';
import { withProgress } from './progress.js';
import { withStore } from './sources.js';

interface Options {
  readonly before: string;
  readonly archive?: string;
  readonly discard?: boolean;
  readonly dryRun?: boolean;
}

export function addPrune(program: Command): void {
  program
    .command('prune')
    .description('verify and remove the oldest records, even while servers run')
    .requiredOption('--before <time>', 'a date, a time with a UTC offset, or an age such as 90d')
    .option('--archive <file>', 'export the pruned records to this new file')
    .addOption(new Option('--discard', 'keep no copy of the pruned records').conflicts('archive'))
    .option('--dry-run', 'only say which records would be pruned')
    .action(pruneHistory);
}

async function pruneHistory(options: Options, command: Command): Promise<void> {
  const before = parseTimeOrAge('--before', options.before);
  const time = before.toISOString();
  const isDryRun = options.dryRun === true;
  const archive = isDryRun ? undefined : archiveOf(options);
  if (before.getTime() > Date.now()) {
    throw new UsageError(
      `--before ${time} is in the future: it is now ${new Date().toISOString()}. Nothing was ` +
        'pruned. To keep only the newest record, give --before 0d.',
    );
  }
  if (isDryRun) {
    const prunable = await withStore(command, 'read', (store) => findPrunable(store, before));
    process.stdout.write(`${describeRange('Would prune', prunable, time)}.\n`);
    return;
  }

  const pruned = await withStore(command, 'prune', (store) =>
    withProgress('Verifying', (progress) =>
      prune(store, {
        before,
        archive,
        onProgress: (stage, share) => progress.update(share, stage),
      }),
    ),
  ).catch((error: unknown) => {
    throw error instanceof VerificationError
      ? new Error(`${error.message} Nothing was pruned.`)
      : error;
  });

  const archiveNote =
    pruned.last < pruned.first ? ', so no archive was written.' : `.\nArchive: ${archive}`;
  process.stdout.write(
    `${describeRange('Pruned', pruned, time)}${archive === undefined ? '.' : archiveNote}\n`,
  );
}

function describeRange(verb: string, { first, last }: PrunedRange, time: string): string {
  return last < first
    ? `Nothing to prune before ${time}`
    : `${verb} ${plural(last - first + 1, 'record')}, ${first} to ${last}, from before ${time}`;
}

/** Returns the archive's absolute path, or undefined for --discard. */
function archiveOf({ archive, discard }: Options): string | undefined {
  if (discard === true) return undefined;
  if (archive === undefined) {
    throw new UsageError('Give --archive FILE to keep the pruned records, or --discard not to.');
  }
  if (archive === '' || archive === '-') {
    throw new UsageError(
      '--archive needs the name of a file, which is synced before any deletion.',
    );
  }
  return resolve(archive);
}
