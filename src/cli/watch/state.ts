// The state file holds the last verified checkpoint as signed, so `verify` can read it too.
import { existsSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { messageOf, ProofError, reasonOf } from '../../history/errors.js';
import { openCheckpoint, type SignedTreeHead } from '../../history/tlog/checkpoint.js';
import type { Verifier } from '../../history/tlog/keys.js';
import { UsageError } from '../exit.js';
import { readProofFile } from '../sources.js';

export function openSigned(lines: readonly string[], verifier: Verifier): SignedTreeHead {
  return { ...openCheckpoint(lines, verifier), note: `${lines.join('\n')}\n` };
}

/** A damaged file is refused, since starting afresh could hide that the history was rewritten. */
export async function readState(
  path: string,
  verifier: Verifier,
): Promise<SignedTreeHead | undefined> {
  if (!existsSync(path)) return undefined;
  try {
    return openSigned(await readProofFile(path), verifier);
  } catch (error) {
    throw new UsageError(
      error instanceof ProofError
        ? `${path} is not a state for this key. ${error.message} To start again, name a new file.`
        : messageOf(error),
    );
  }
}

/** Replaces the file atomically, so that after a crash it holds the old checkpoint or the new. */
export async function saveCheckpoint(path: string, { note }: SignedTreeHead): Promise<void> {
  const unfinished = `${path}.${process.pid}.partial`;
  try {
    await writeFile(unfinished, note, { flush: true });
    await rename(unfinished, path);
  } catch (error) {
    await rm(unfinished, { force: true }).catch(() => undefined);
    throw new UsageError(`Cannot write ${path}: ${reasonOf(error)}.`);
  }
}
