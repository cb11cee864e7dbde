import type { RunningServer, ServerOptions } from './server/public-types.js';
import { resolveSettings } from './server/settings.js';
import { start } from './server/start.js';

export type { ApiKey, RunningServer, ServerOptions } from './server/public-types.js';

/**
 * Opens and migrates the history's database, then listens for requests.
 *
 * The calling program must never open a SQLite history itself, with another copy of SQLite or with
 * `fs`. Closing the file would drop the server's locks too, and records could then be lost.
 */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  return (await start(resolveSettings(options))).server;
}
