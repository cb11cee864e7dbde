import { afterAll, expect, onTestFinished } from 'vitest';
import { type ServerOptions, startServer } from '../../src/index.js';
import { clientFor } from './client.js';
import { runCommand } from './command.js';
import { newDatabase, temporaryFolder } from './database.js';

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;

interface Options extends ServerOptions {
  /** The history starts with these lines of an export. */
  lines?: string[];
}

async function serve(database: string, { lines, ...options }: Options) {
  if (lines !== undefined) {
    const surroundings = { input: lines.join('\n'), cwd: '.' };
    const { stderr } = await runCommand(['import', '-', '--database', database], surroundings);
    expect(stderr).toBe('');
  }
  // A history that a test brings may have callers, as the fixtures do.
  const isPublic = lines !== undefined || options.database !== undefined;
  return startServer({ port: 0, logLevel: 'silent', public: isPublic, ...options, database });
}

/** Runs the real server on a real database, in this process, until the test ends. */
export async function startTestServer(options: Options = {}) {
  const database = options.database ?? (await newDatabase());
  const server = await serve(database, options);
  onTestFinished(() => server.close());
  return { ...clientFor(server.url), database, close: () => server.close() };
}

/**
 * Starts one server for the tests of a file that do not mind each other's records, since a start
 * takes far longer than most tests. Await it at the top of the file.
 */
export async function startSharedServer(options: Options = {}) {
  let removeFolder: (() => void) | undefined;
  const database =
    options.database ??
    (await newDatabase(() => temporaryFolder((remove) => (removeFolder = remove))));
  const server = await serve(database, options);
  afterAll(async () => {
    await server.close();
    removeFolder?.();
  });
  const client = clientFor(server.url);
  return {
    ...client,
    database,
    /** Returns a client whose `records` and `lines` leave out the records made so far. */
    async fromNow() {
      const { totalCount } = await client.ask('{ history { totalCount } }');
      return clientFor(server.url, {}, totalCount + 1);
    },
  };
}
