// The package's main export. All of it is promised to every later release, so it stays small.
export type { ApiKey, RunningServer, ServerOptions } from './server/public-types.js';
export { startServer } from './server/start.js';
