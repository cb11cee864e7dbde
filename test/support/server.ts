import { afterAll, onTestFinished } from 'vitest';
import { type ServerOptions, startServer } from '../../src/index.js';
import { clientFor } from './client.js';
import { newDatabase, temporaryFolder } from './database.js';

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;

/** The real server on a real database, in this process, until the test ends. */
export async function startTestServer(options: ServerOptions = {}) {
  const database = options.database ?? (await newDatabase());
  const server = await startServer({ port: 0, logLevel: 'silent', ...options, database });
  onTestFinished(() => server.close());
  return { ...clientFor(server.url), database, close: () => server.close() };
}

/**
 * One server for the tests of a file that do not mind each other's records, since a start takes
 * far longer than most tests. Await it at the top of the file.
 */
export async function startSharedServer() {
  let removeFolder: (() => void) | undefined;
  const database = await newDatabase(() => temporaryFolder((remove) => (removeFolder = remove)));
  const server = await startServer({ port: 0, logLevel: 'silent', database });
  afterAll(async () => {
    await server.close();
    removeFolder?.();
  });
  return clientFor(server.url);
}
