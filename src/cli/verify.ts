import { type Command, InvalidArgumentError } from 'commander';
import {
  Chain,
  type ChainOptions,
  type Checkpoint,
  parseCheckpoint,
} from '../history/audit/chain.js';
import { verifyExport, verifyStored } from '../history/audit/verify.js';
import { VerificationError } from '../history/errors.js';
import type { HistoryRecord } from '../history/format/record.js';
import { HistoryReader } from '../history/read/reader.js';
import { counted } from '../notation/text.js';
import { EXIT, UsageError } from './exit.js';
import { readSettings, timeoutOption } from './options.js';
import { withProgress } from './progress.js';
import { Recomputation } from './recomputation.js';
import { withDatabase, withExportFile } from './sources.js';

interface Options extends ChainOptions {
  readonly file?: string;
  readonly recompute?: boolean;
  readonly timeoutMs: unknown;
}

export function addVerify(program: Command): void {
  program
    .command('verify')
    .description('check the hash chain of the history, or of an export, and print its head')
    .option('--file <export>', 'check this export, or - for standard input, with no database')
    .option(
      '--checkpoint <sequence:hash>',
      'a head printed earlier, which must still be there',
      checkpointFrom,
    )
    .option('--recompute', 'also solve every record again, and report each difference')
    .option('--partial', 'the export was filtered, so a missing record is no fault')
    .addOption(timeoutOption())
    .action(verify);
}

function checkpointFrom(text: string): Checkpoint {
  const [, sequence, hash = ''] = /^(\d+):(.*)$/.exec(text.trim()) ?? [];
  const checkpoint = parseCheckpoint(Number(sequence), hash);
  if (checkpoint !== undefined) return checkpoint;
  throw new InvalidArgumentError('Give a sequence from 1, a colon, and a hash of 64 hex digits.');
}

export function headLine({ head }: Chain): string {
  return head === null
    ? 'It is empty, as a failed export would be too.\n'
    : `Head: ${head.sequence}:${head.hash}\n`;
}

async function verify(options: Options, command: Command): Promise<void> {
  if (options.partial === true && options.file === undefined) {
    throw new UsageError('--partial is for a filtered export: give --file too.');
  }
  const { timeoutMs } = readSettings(command, { timeoutMs: options.timeoutMs });
  const recomputation = options.recompute === true ? new Recomputation(timeoutMs) : undefined;
  const chain = new Chain(options);

  const follow: Follow = (records, share) =>
    withProgress('Verifying', async (progress) => {
      for await (const record of records) {
        const problem = await recomputation?.check(record);
        if (problem !== undefined) progress.print(problem);
        progress.update(share());
      }
    });

  try {
    await (options.file === undefined
      ? followStored(command, chain, follow)
      : followExport(options.file, chain, follow));
    const scope = options.partial === true ? ' of a partial export' : '';
    process.stdout.write(
      `Intact: ${counted(chain.checked, 'record')}${scope}.\n${headLine(chain)}`,
    );
  } catch (error) {
    if (!(error instanceof VerificationError)) throw error;
    process.stdout.write(`Fault: ${error.message}\n`);
    process.exitCode = EXIT.failed;
  } finally {
    await recomputation?.close();
  }
  if (recomputation !== undefined) process.stdout.write(`${recomputation.summary()}\n`);
  if (recomputation?.foundProblems === true) process.exitCode = EXIT.failed;
}

type Follow = (records: AsyncIterable<HistoryRecord>, share: () => number) => Promise<void>;

function followExport(path: string, chain: Chain, follow: Follow): Promise<void> {
  return withExportFile(path, (file) =>
    follow(verifyExport(file.bytes, chain), () => file.share()),
  );
}

function followStored(command: Command, chain: Chain, follow: Follow): Promise<void> {
  return withDatabase(command, 'read', async (database) => {
    const reader = new HistoryReader(database);
    const everything = await reader.select({});
    await follow(verifyStored(reader, everything, chain), () => everything.shareAt(chain.checked));
    // An index that disagrees with its table would hide sound records from filters.
    await database.read((manager) => database.dialect.checkStructure(manager, 'full'));
  });
}
