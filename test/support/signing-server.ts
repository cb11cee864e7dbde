import { join } from 'node:path';
import { afterAll } from 'vitest';
import { Verifier } from '../../src/history/tlog/keys.js';
import type { ServerOptions } from '../../src/index.js';
import type { Client } from './client.js';
import { runCommand } from './command.js';
import { temporaryFolder } from './database.js';
import { idOf, newKey } from './histories.js';
import { computation } from './operations.js';
import { startSharedServer, startTestServer } from './server.js';

/** Starts a test server that has a signing key. */
export async function startSigningServer(
  options: ServerOptions = {},
  keys?: Awaited<ReturnType<typeof newKey>>,
) {
  keys ??= await newKey();
  const server = await startTestServer({ ...options, signingKey: keys.signingKey });
  return withProofs({ ...server, ...keys, keys });
}

/** Starts a signing server that the tests of a file share, as `startSharedServer` does. */
export async function startSharedSigningServer(lines: string[]) {
  const signingKey = join(temporaryFolder(afterAll), 'signing.key');
  const { stdout } = await runCommand(['keygen', 'example.com/test', signingKey], { cwd: '.' });
  const key = stdout.trim();
  const server = await startSharedServer({ lines, signingKey });
  return withProofs({ ...server, key, verifier: Verifier.parse(key)! });
}

function withProofs<Server extends Client>(server: Server) {
  return {
    ...server,
    note: async (): Promise<string> => (await server.ask('{ signedCheckpoint { note } }')).note,
    /** Returns the receipt of a record that `linesOf` made. */
    receipt: async (sequence: number): Promise<string> =>
      (await server.ask(computation('receipt'), { id: idOf(sequence) })).receipt,
    consistency: (from: number, to: number): Promise<string[]> =>
      server.ask(`{ consistencyProof(from: ${from}, to: ${to}) }`),
  };
}
