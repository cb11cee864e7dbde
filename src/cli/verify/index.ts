import { type Command, Option } from 'commander';
import { ProofError, VerificationError } from '../../history/errors.js';
import { ReportedFault, UsageError } from '../exit.js';
import { addFilters, filterOf } from '../filters.js';
import { addSettings, readSettings } from '../options.js';
import { warn } from '../terminal.js';
import { KEY_HELP } from '../verifier-key.js';
import { verifyConsistency } from './consistency.js';
import { verifyChain } from './history.js';
import type { VerifyOptions } from './options.js';
import { verifyReceipt } from './receipt.js';
import { Recomputation } from './recomputation.js';

export function addVerify(program: Command): void {
  const command = program
    .command('verify')
    .description('check the history, an export, a receipt, or that one checkpoint extends another')
    .option('--file <export>', 'check this export, or - for standard input, with no database')
    .option('--partial', 'allow missing records, as in a filtered export')
    .option(
      '--checkpoint <checkpoint>',
      'check against an earlier head, SEQUENCE:HASH, or a signed checkpoint file (needs --key)',
    )
    .addOption(
      new Option(
        '--receipt <file>',
        'check this receipt, with no database, and print its answer',
      ).conflicts(['file', 'partial', 'checkpoint']),
    )
    .addOption(
      new Option(
        '--extends <file>',
        'check only that --checkpoint extends this older checkpoint',
      ).conflicts(['file', 'partial', 'receipt', 'recompute']),
    )
    .option('--proof <file>', 'for --extends: the consistencyProof between the two checkpoints')
    .option('--key <verifier>', KEY_HELP)
    .option('--recompute', 'also solve every record again, and report each difference')
    .action(verify);
  addSettings(command, ['timeoutMs']);
  addFilters(command, 'Filters (--recompute solves only the records that match all):');
}

async function verify(options: VerifyOptions, command: Command): Promise<void> {
  const { timeoutMs } = readSettings(command);
  const filter = filterOf(command);
  if (
    Object.keys(filter).length > 0 &&
    (options.recompute !== true || options.receipt !== undefined)
  ) {
    throw new UsageError(
      'Filters choose the records of a history or an export that --recompute solves again. ' +
        'The chain is always checked whole.',
    );
  }

  const recomputation = options.recompute === true ? new Recomputation(timeoutMs) : undefined;
  let isIntact = true;
  try {
    if (options.extends !== undefined || options.proof !== undefined)
      await verifyConsistency(options);
    else if (options.receipt !== undefined)
      await verifyReceipt(options.receipt, options, recomputation);
    else await verifyChain(command, options, filter, recomputation);
  } catch (error) {
    if (!(error instanceof VerificationError || error instanceof ProofError)) throw error;
    process.stdout.write(`Fault: ${error.message}\n`);
    // A bad proof yields no records, so there is no recomputation to summarise.
    if (error instanceof ProofError) throw new ReportedFault();
    isIntact = false;
  } finally {
    await recomputation?.close();
  }
  if (recomputation !== undefined) process.stdout.write(`${recomputation.summary()}\n`);
  if (isIntact && recomputation?.isEmpty === true)
    warn('No record matches, so none was solved again.');
  if (!isIntact || recomputation?.foundProblems === true) throw new ReportedFault();
}
