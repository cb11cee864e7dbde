import { onTestFinished } from 'vitest';
import { type ServerOptions, startServer } from '../../src/index.js';
import { clientFor } from './client.js';
import { newDatabase } from './database.js';

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;

/** The real server on a real database, in this process, until the test ends. */
export async function startTestServer(options: ServerOptions = {}) {
  const database = options.database ?? (await newDatabase());
  const server = await startServer({ port: 0, logLevel: 'silent', ...options, database });
  onTestFinished(() => server.close());
  return { ...clientFor(server.url), database, close: () => server.close() };
}
