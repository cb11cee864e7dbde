import type { ServerOptions } from '../../src/index.js';
import { idOf, newKey } from './histories.js';
import { computation } from './operations.js';
import { startTestServer } from './server.js';

/** A server with a signing key, on either database. */
export async function startSigningServer(
  options: ServerOptions = {},
  keys?: Awaited<ReturnType<typeof newKey>>,
) {
  keys ??= await newKey();
  const server = await startTestServer({ ...options, signingKey: keys.signingKey });
  return {
    ...server,
    ...keys,
    keys,
    note: async (): Promise<string> => (await server.ask('{ signedCheckpoint { note } }')).note,
    /** Of a record of `linesOf`. */
    receipt: async (sequence: number): Promise<string> =>
      (await server.ask(computation('receipt'), { id: idOf(sequence) })).receipt,
    consistency: (from: number, to: number): Promise<string[]> =>
      server.ask(`{ consistencyProof(from: ${from}, to: ${to}) }`),
  };
}
