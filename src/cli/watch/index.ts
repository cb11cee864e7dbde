// `knightql watch` fetches a server's signed checkpoint, and checks that it extends the one saved
// by the last run. If it does not, the history was rewritten or shortened, which is called a fork.
import type { Command } from 'commander';
import { messageOf } from '../../history/errors.js';
import type { SignedTreeHead } from '../../history/tlog/checkpoint.js';
import type { Verifier } from '../../history/tlog/keys.js';
import { provesConsistency } from '../../history/tlog/proofs.js';
import { EXIT, ReportedFault, StatusError, UsageError } from '../exit.js';
import { KEY_HELP, readVerifier } from '../verifier-key.js';
import { WatchedServer } from './server.js';
import { openSigned, readState, saveCheckpoint } from './state.js';

interface Options {
  readonly key: string;
  readonly state: string;
}

const MORE_HELP = `
If the server needs an API key, put its secret in KNIGHTQL_API_KEY.

Exit status: 0 consistent, 1 a fork (the history was rewritten or shortened),
2 wrong usage or an unusable state file, 3 no answer, 4 the saved checkpoint's
records were pruned, 5 not signed by --key.`;

export function addWatch(program: Command): void {
  program
    .command('watch')
    .description('have a server prove that it has only added records since the last run')
    .argument('<url>', "the server's URL")
    .requiredOption('--key <verifier>', KEY_HELP)
    .requiredOption('--state <file>', 'the file for the last checkpoint; the first run makes it')
    .addHelpText('after', MORE_HELP)
    .configureHelp({ showGlobalOptions: false })
    .action(watch);
}

async function watch(url: string, { key, state }: Options): Promise<void> {
  if (state === '' || state === '-') throw new UsageError('--state needs the name of a file.');
  const server = new WatchedServer(url, process.env.KNIGHTQL_API_KEY?.trim());
  const verifier = await readVerifier(key);
  const saved = await readState(state, verifier);
  const offered = verifyOffered(await server.checkpoint(), verifier);
  if (saved !== undefined) {
    const needsProof = saved.size > 0 && saved.size < offered.size;
    const proof = needsProof ? await server.proof(saved.size, offered.size) : [];
    if (!provesConsistency(proof, saved, offered)) return reportFork(state, saved, offered);
  }
  await saveCheckpoint(state, offered);
  process.stdout.write(
    saved === undefined
      ? `Started: saved the checkpoint of size ${offered.size}, with none to compare it to.\n`
      : `Consistent: the checkpoint of size ${offered.size} extends that of size ${saved.size}.\n`,
  );
}

function verifyOffered(note: string, verifier: Verifier): SignedTreeHead {
  try {
    return openSigned(note.trimEnd().split('\n'), verifier);
  } catch (error) {
    throw new StatusError(
      EXIT.otherKey,
      `${messageOf(error)} Ask the operator whether the signing key was changed.`,
    );
  }
}

async function reportFork(
  state: string,
  saved: SignedTreeHead,
  offered: SignedTreeHead,
): Promise<never> {
  process.stdout.write(
    offered.size < saved.size
      ? `Fork: the history was shortened from ${saved.size} to ${offered.size} records.\n`
      : `Fork: the checkpoint of size ${offered.size} does not extend that of size ${saved.size}.\n`,
  );
  for (const checkpoint of [saved, offered]) {
    // The name has the size and the root, so that a later run overwrites no other evidence.
    const path = `${state}.fork-${checkpoint.size}-${checkpoint.root.slice(0, 16)}`;
    // If the evidence cannot be saved, it is printed, and the fork is still reported.
    const where = await saveCheckpoint(path, checkpoint).then(
      () => path,
      (error: unknown) => `${messageOf(error)}\n${checkpoint.note}`,
    );
    process.stdout.write(`Evidence: ${where}\n`);
  }
  throw new ReportedFault();
}
